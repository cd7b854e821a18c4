#include "gomoku/gui/scenes/class_results_scene.hpp"

#include <algorithm>

#include "gomoku/gui/board_view.hpp"
#include "gomoku/gui/clipboard.hpp"
#include "gomoku/gui/coaching/class_table.hpp"
#include "gomoku/gui/coaching/set_parts.hpp"
#include "gomoku/gui/scenes/export_scene.hpp"
#include "gomoku/os/files.hpp"

namespace gomoku::gui {

void ClassResultsScene::on_storage_change() {
    show(shown_ < tables_.size() ? tables_[shown_].set : 0);
}

void ClassResultsScene::show(std::uint32_t set) {
    tables_ = context().progress->classwork.results();
    const auto same = std::ranges::find(tables_, set, &coach::ClassResults::set);
    shown_ = same == tables_.end() ? 0 : static_cast<std::size_t>(same - tables_.begin());
}

void ClassResultsScene::paste() {
    if (!clipboard_is_at_hand(context())) return;
    news_.clear();
    fault_.clear();
    const coach::PastedLines lines = coach::hand_ins_in(pasted_text());
    if (lines.unreadable > 0)
        fault_ = tr("Lines that were cut short or changed: {number}. Ask for them again.",
                    {{"number", lines.unreadable}});
    if (lines.read.empty()) {
        if (fault_.empty()) fault_ = tr("The clipboard holds no pupil's result.");
        return;
    }
    std::size_t fresh = 0;
    change_classwork(context(), [&](coach::Classwork& classwork) { fresh = classwork.collect(lines.read); });
    news_ = tr("Lines read: {number}. New or better: {fresh}.",
               {{"number", lines.read.size()}, {"fresh", fresh}});
    show(lines.read.back().set);
}

bool ClassResultsScene::on_key(Key key) {
    if (key != Key{SDLK_v, true}) return false;
    paste();
    return true;
}

void ClassResultsScene::save() {
    const coach::ClassResults& results = tables_.at(shown_);
    const auto write = [csv = csv_of(results)](const std::filesystem::path& file) {
        os::write_file(file, csv);
    };
    push<ExportScene>(BoardPicture{showpiece().board(), context().settings->notation},
                      ExportScene::Export{tr("Save the table"),
                                          results.label(),
                                          {".csv"},
                                          tr("Any spreadsheet opens a CSV file."),
                                          ExportScene::replacing(records::weigh_table, write)});
}

Command ClassResultsScene::deletion(std::string id, const std::string& label,
                                    const std::vector<coach::HandIn>& lines) {
    const auto remove = [this, lines] {
        change_classwork(context(), [&](coach::Classwork& classwork) {
            for (const coach::HandIn& line : lines) std::erase(classwork.hand_ins, line);
        });
        news_.clear();
        on_storage_change();
    };
    return {std::move(id), label,
            [this, label, remove] { ask(deletion_question(tr("Delete these results?"), label, remove)); }};
}

Node ClassResultsScene::set_choice(double row_height) {
    std::vector<ui::Option> options;
    options.reserve(tables_.size());
    for (const coach::ClassResults& results : tables_)
        options.push_back({std::to_string(options.size() + 1),
                           results.label(),
                           {},
                           tr_n("{count} pupil", "{count} pupils", results.pupils.size())});
    Node choice = ui::drop_down(
        "set", std::move(options), shown_, [this](std::size_t index) { shown_ = index; }, row_height);
    const std::vector<coach::HandIn>& pupils = tables_[shown_].pupils;
    std::vector<Command> deletions{deletion("clear.all", tr("All pupils"), pupils)};
    for (const coach::HandIn& work : pupils) {
        deletions.push_back(deletion("clear." + std::to_string(deletions.size()), work.pupil, {work}));
        deletions.back().remark = score_of(work);
    }
    return ui::row(
        4, std::move(choice).grown(),
        ui::with_menu(ui::icon_button({"clear", tr("Delete"), [] {}, Icon::Bin}), deletions, row_height));
}

Node ClassResultsScene::head(double row_height) {
    return ui::column(
        ui::kGap, ui::text(fault_, {14, Tone::Bad, true}).named("fault").announcing(fault_),
        ui::text(news_, {14, Tone::Good, true}).named("news").announcing(news_),
        tables_.empty()
            ? ui::text(
                  tr("Each pupil sends you one line. Copy them, or the whole chat, and paste them here."))
            : set_choice(row_height),
        ui::text(tr("This trusts the pupils: nothing shows who solved a problem, or with what help from "
                    "elsewhere."),
                 ui::kSmall));
}

Node ClassResultsScene::build(const Viewport& viewport) {
    const bool has_table = !tables_.empty();
    const Stage stage(viewport, {.width = 560, .height = has_table ? 800.0 : 400.0, .may_crop = true});
    SectionList body;
    body.add([this, row_height = viewport.row_height()] { return head(row_height); });
    if (has_table) {
        add_class_table(body, tables_[shown_], std::min(stage.inner_width(), Stage::kWidestForm));
        body.add(grading_legend);
    }
    Node foot = ui::buttons(
        {{"save-table", tr("Save as CSV…"), ui::only_if(has_table, [this] { save(); }), Icon::Disk},
         {"paste", tr("Paste the lines"), [this] { paste(); }, Icon::Paste, Emphasis::Primary}});
    return stage.assemble(
        BoardView::still(context(), {showpiece().board(), context().settings->notation}),
        stage.form(going_back(), tr("The class's results"), body.node("table", 2), std::move(foot)));
}

}  // namespace gomoku::gui
