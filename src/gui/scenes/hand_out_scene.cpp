#include "gomoku/gui/scenes/hand_out_scene.hpp"

#include "gomoku/base/text.hpp"
#include "gomoku/coach/set_file.hpp"
#include "gomoku/gui/board_view.hpp"
#include "gomoku/gui/clipboard.hpp"
#include "gomoku/gui/coaching/set_parts.hpp"
#include "gomoku/gui/qr_code.hpp"
#include "gomoku/gui/scenes/export_scene.hpp"

namespace gomoku::gui {

namespace {

/// A server for games with friends has the page too.
std::string usual_site(const Context& context) {
    const std::string& last = context.progress->classwork.site;
    return last.empty() ? context.online.friends->server : last;
}

}  // namespace

HandOutScene::HandOutScene(Context& context, coach::ProblemSet set)
    : Scene(context), set_(std::move(set)), site_(usual_site(context)) {
    change_classwork(context,
                     [this](coach::Classwork& classwork) { classwork.titles[id_of(set_)] = set_.title; });
    make_link();
}

void HandOutScene::make_link() {
    linked_site_ = site_.text();
    fault_.clear();
    has_copied_ = false;
    std::string page = context().platform.site;
    try {
        if (page.empty() && !trimmed(linked_site_).empty()) page = net::Address::from(linked_site_).url();
    } catch (const Error& error) {
        fault_ = error.what();
    }
    link_ = page + std::string(coach::kSetInLink) + code_of(set_);
    qr_code_ = page.empty() ? Node() : qr_code(link_);
}

Wake HandOutScene::update(Milliseconds /*elapsed*/) {
    if (site_.text() == linked_site_) return kNever;
    make_link();
    change_classwork(context(),
                     [this](coach::Classwork& classwork) { classwork.site = trimmed(linked_site_); });
    return kNever;
}

void HandOutScene::save() {
    const auto write = [this](const std::filesystem::path& file, const records::Consent& consent) {
        const records::WriteResult result =
            save_problem_set(set_, file, context().platform.is_download(file), consent);
        return result.written ? std::nullopt : std::optional(result.verdict);
    };
    push<ExportScene>(picture_of(context(), set_),
                      ExportScene::Export{tr("Save the set"),
                                          set_.label(),
                                          {".sgf"},
                                          tr("The file opens as puzzles, and holds no answers."),
                                          write});
}

std::string HandOutScene::advice() const {
    if (link_.starts_with(coach::kSetInLink))
        return tr(
            "With the address of a page that has this game, the link opens in a browser and gets a QR code. "
            "Without one, pupils paste it under Puzzles, Problem sets.");
    return qr_code_ ? tr("Pupils scan the picture or open the link. It holds the whole set, and no answers.")
                    : tr("The link holds the whole set, and no answers. It is too long for a QR code.");
}

Node HandOutScene::build(const Viewport& viewport) {
    const Stage stage(viewport, {.height = 340, .may_crop = !qr_code_, .is_brief = true});
    const auto copy = [this] {
        copy_text(link_);
        has_copied_ = true;
    };
    Node address = context().platform.site.empty()
                       ? captioned(tr("The page's address"), site_.node("site", "club.example/gomoku", false))
                       : Node();
    Node body =
        ui::column(1.5 * stage.gap(), users_text(set_.label(), ui::kStrong), std::move(address),
                   ui::text(fault_, {14, Tone::Bad, true}),
                   ui::buttons({{"save-set", tr("Save as…"), [this] { save(); }, Icon::Disk},
                                {"copy-link", has_copied_ ? tr("The link is copied.") : tr("Copy a link"),
                                 ui::only_if(fault_.empty(), copy), has_copied_ ? Icon::Check : Icon::Copy,
                                 Emphasis::Primary}}),
                   ui::text(advice(), ui::kSmall).named("advice"));
    return stage.assemble(
        qr_code_ ? qr_code_ : BoardView::still(context(), picture_of(context(), set_)),
        stage.form(going_back(), tr("Hand out"), ui::scrolling("form", std::move(body)), {}));
}

}  // namespace gomoku::gui
