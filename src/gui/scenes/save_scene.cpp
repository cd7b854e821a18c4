#include "gomoku/gui/scenes/save_scene.hpp"

#include "gomoku/gui/board_view.hpp"
#include "gomoku/gui/scenes/file_browser_scene.hpp"
#include "gomoku/os/files.hpp"
#include "gomoku/rules/text.hpp"

namespace gomoku::gui {

using records::Format;

play::Companion SaveScene::companion() const {
    std::error_code ignored;
    const bool is_saves = folder_ == context().folders.saves() ||
                          std::filesystem::equivalent(folder_, context().folders.saves(), ignored);
    return is_saves ? play::Companion::With : play::Companion::Without;
}

play::SaveName SaveScene::name() const {
    // With no companion a classic file would lose the moves, so it must be asked for.
    const bool may_be_classic =
        companion() == play::Companion::With || records::format_of(trimmed(field_.text())) == Format::Classic;
    return play::save_name(field_.text(),
                           may_be_classic ? play::usual_format(state_, companion()) : Format::Sgf);
}

void SaveScene::refuse(std::string reason) {
    refusal_ = std::move(reason);
    refused_text_ = field_.text();
}

void SaveScene::submit() {
    try {
        const play::SaveName chosen = name();
        if (!os::is_present(folder_ / chosen.file)) return write(chosen);
        ask({tr("Replace this save?"),
             tr("{file} already exists.", {{"file", chosen.file}}),
             {{"keep", tr("Keep it"), {}, {}, Emphasis::Primary},
              {"replace", tr("Replace"), [this, chosen] { write(chosen); }}}});
    } catch (const Error& error) {
        refuse(error.what());
    }
}

void SaveScene::write(const play::SaveName& name) {
    try {
        play::prepare(folder_);
        for (std::string& note : play::save_game(state_, folder_ / name.file, name.format, companion()))
            context().problems.push_back(std::move(note));
        context().notice = tr("Saved as {file}", {{"file", name.file}});
        pop();
    } catch (const Error& error) {
        refuse(tr("Not saved: {cause}.", {{"cause", error.what()}}));
    }
}

void SaveScene::choose_folder() {
    push<FileBrowserScene>(play::Sought::Folder, [this](Scene& browser, const std::filesystem::path& folder) {
        folder_ = folder;
        refusal_.clear();
        browser.pop();
    });
}

Node SaveScene::destination() const {
    std::string file;
    try {
        file = name().file;
    } catch (const Error&) {  // There is no name yet, or it gets its reason when it is submitted.
    }
    return ui::row(
               10, ui::icon(Icon::Folder, Tone::Muted),
               ui::column(0, ui::text(folder_.string(), ui::kSmall), ui::text(file, {14, Tone::Text, true}))
                   .grown())
        .padded(10, 6)
        .at_least(0, 52)
        .filled(Tone::Well);
}

std::string SaveScene::advice() const {
    if (companion() == play::Companion::Without)
        return tr("The whole game is saved as SGF. A name that ends in .txt keeps only the position.");
    if (std::string why = play::why_not_classic(state_); !why.empty()) return why;
    return tr("The whole game is kept. For a file that other programs can open, end the name in .sgf.");
}

Node SaveScene::build(const Viewport& viewport) {
    const Stage stage(viewport);
    Node form = ui::column(1.5 * stage.gap(), field_.node("name", tr("Name")),
                           ui::text(field_.text() == refused_text_ ? refusal_ : "", {14, Tone::Bad, true}),
                           destination(), ui::text(advice(), ui::kSmall));
    Node foot = ui::buttons({{"another-folder", tr("Another folder…"), [this] { choose_folder(); }},
                             {"save", tr("Save"), [this] { submit(); }, Icon::Disk, Emphasis::Primary}});
    return stage.assemble(
        BoardView::still(context(), BoardPicture::of(state_.game(), context().settings->notation)),
        stage.form(going_back(), tr("Save the game"),
                   ui::scrolling("form", ui::column(16, std::move(form), std::move(foot))), {}));
}

}  // namespace gomoku::gui
