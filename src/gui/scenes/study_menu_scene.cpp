#include "gomoku/gui/scenes/study_menu_scene.hpp"

#include "gomoku/gui/board_view.hpp"
#include "gomoku/gui/scenes/study_scene.hpp"
#include "gomoku/play/words.hpp"

namespace gomoku::gui {

bool StudyMenuScene::on_key(Key key) {
    if (key != Key{SDLK_o, true}) return false;
    choose_study_to_open();
    return true;
}

bool StudyMenuScene::on_drop(const std::filesystem::path& file) {
    study_file(file);
    return true;
}

void StudyMenuScene::show_the_proof() {
    records::Record record;
    record.tree.set_comment(records::GameTree::kRoot,
                            tr("Black wins from the centre. Try any defence for White, and answer with "
                               "Black's move on the shield."));
    push<StudyScene>(study::study_record(record, tr("Why Black wins"), context().folders.drafts()),
                     StudyScene::Start{.analyses = true});
}

Node StudyMenuScene::beginnings() {
    const auto begin = [this](Rule rule, int size, StudyScene::Start start) {
        return [this, rule, size, start] {
            push<StudyScene>(study::study_record({rule, Board(size)}, {}, context().folders.drafts()), start);
        };
    };
    const Options& usual = context().settings->custom;
    return ui::column(
        6,
        ui::large_button(
            {"new", tr("New study"), begin(usual.rule, usual.size, {}), Icon::Branches, Emphasis::Primary},
            {ui::text(tr("An empty board, for your own lines and notes"))}),
        ui::large_button({"open", tr("Open a file…"), [this] { choose_study_to_open(); }, Icon::Folder},
                         {ui::text(tr("A game, a library or a database"))}),
        ui::large_button(
            {"explore", tr("Explore openings"),
             begin(Rule::Renju, kClassicSize, {.explores = ExplorerPane::Source::Book}), Icon::Book},
            {ui::text(tr("The 26 Renju openings"))}),
        ui::large_button({"solved", tr("Why Black wins"), [this] { show_the_proof(); }, Icon::Shield},
                         {ui::text(tr("The proof for the classic game"))}),
        drafts_.empty() ? Node() : ui::text(tr("Unsaved studies"), {13, Tone::Muted, true}).padded(0, 4));
}

Node StudyMenuScene::draft_row(std::size_t index) {
    const study::DraftSummary& draft = drafts_[index];
    std::string name = draft.home.name.empty() ? tr("New study") : draft.home.name;
    if (const std::string file = draft.home.source.file.filename().string(); !file.empty() && file != name)
        name += " · " + file;
    const auto remove = [this, folder = draft.folder] {
        study::delete_draft(folder);
        on_show();
    };
    const auto confirm = [this, name, remove] {
        ask({tr("Discard these edits?"),
             name,
             {{"keep", tr("Keep them"), {}, {}, Emphasis::Primary}, {"discard", tr("Discard"), remove}}});
    };
    const std::string details =
        draft.fault.empty()
            ? play::when(draft.time) + " · " + tr_n("{count} edit", "{count} edits", draft.edits)
            : tr("Cannot be opened: {cause}", {{"cause", draft.fault}});
    Node open = ui::column(1, users_text(name, ui::kStrong),
                           ui::text(details, ui::kSmall.in(draft.fault.empty() ? Tone::Muted : Tone::Bad)));
    open.role = ui::Role::Button;
    open.label = name;
    open.focusable = true;
    open.press = [this, folder = draft.folder] { push<StudyScene>(StudyScene::FromDraft{folder}); };
    const std::string rank = std::to_string(index + 1);
    return ui::row(0, std::move(open).named("draft." + rank).padded(12, 6).grown(),
                   ui::icon_button({"discard." + rank, tr("Discard"), confirm, Icon::Bin}))
        .filled(Tone::Well);
}

Node StudyMenuScene::build(const Viewport& viewport) {
    const Stage stage(viewport, {.height = 560, .may_crop = true});
    const auto make = [this](int row) {
        return row == 0 ? beginnings() : draft_row(static_cast<std::size_t>(row - 1));
    };
    return stage.assemble(
        BoardView::still(context(), {showpiece().board(), context().settings->notation}),
        stage.form(going_back(), tr_in("a place", "Study"),
                   ui::list("studies", {static_cast<int>(drafts_.size()) + 1, make}, 6), {}));
}

}  // namespace gomoku::gui
