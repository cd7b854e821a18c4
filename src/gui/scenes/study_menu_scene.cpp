#include "gomoku/gui/scenes/study_menu_scene.hpp"

#include "gomoku/gui/board_view.hpp"
#include "gomoku/gui/scenes/collection_scene.hpp"
#include "gomoku/gui/scenes/study_scene.hpp"
#include "gomoku/gui/section_list.hpp"
#include "gomoku/gui/study/place_row.hpp"
#include "gomoku/play/words.hpp"
#include "gomoku/study/repertoire.hpp"

namespace gomoku::gui {

void StudyMenuScene::on_show() {
    drafts_ = study::list_drafts(context().folders.drafts());
    databases_ = context().databases().list();
    listing_.start([saves = context().folders.saves(), elsewhere = context().settings->studies](
                       const std::stop_token&) { return study::saved_studies(saves, elsewhere); });
}

Wake StudyMenuScene::update(Milliseconds /*elapsed*/) {
    if (auto studies = listing_.poll()) studies_ = std::move(*studies);
    return listing_.is_active() ? kNextFrame : Wake(std::chrono::minutes(1));  // Midnight makes more due.
}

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
                         {ui::text(tr("The proof for the classic game"))}));
}

Node StudyMenuScene::draft_row(std::size_t index) {
    const study::DraftSummary& draft = drafts_[index];
    std::string name = draft.home.name.empty() ? tr("New study") : draft.home.name;
    const auto file_of = [](const study::DraftSummary& each) { return each.home.source.file; };
    if (const std::filesystem::path file = file_of(draft); !file.empty()) {
        const std::string title = title_among(drafts_, file_of, file);
        name = file.filename() == name ? title : name + " · " + title;
    }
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

Node StudyMenuScene::study_row(std::size_t index) {
    const study::SavedStudy& file = studies_[index];
    const std::string& name = file.name_in_progress;
    const PerColour<std::size_t> due = study::due_cards(*context().progress, name, context().today());
    const std::size_t all_due = due[Colour::Black] + due[Colour::White];
    const Colour side = due[Colour::Black] > 0 ? Colour::Black : Colour::White;
    const auto drill = [this, path = file.path, side] {
        push<StudyScene>(path, "", StudyScene::Start{.drills = side});
    };
    Node open = place_row(
        "study." + name, title_among(studies_, &storage::SaveFile::path, file.path),
        all_due > 0 ? tr("Due today: {number}", {{"number", all_due}}) : play::when(file.time),
        [this, path = file.path] { study_file(path); }, all_due > 0 ? Tone::Accent : Tone::Muted);
    return ui::row(0, std::move(open).grown(),
                   all_due > 0 ? ui::icon_button(
                                     {"drill." + name, tr("Drill"), drill, Icon::Target, Emphasis::Selected})
                               : Node())
        .filled(Tone::Well);
}

Node StudyMenuScene::database_row(std::size_t index) {
    const study::Databases::Known& known = databases_[index];
    const std::string rank = std::to_string(index + 1);
    const auto open = [this, known] {
        push<CollectionScene>(known.file, known.encoding, CollectionScene::LoneGame::IsStudied);
    };
    const auto forget = [this, file = known.file] {
        context().databases().forget(file);
        on_show();
    };
    return ui::row(0,
                   place_row("database." + rank,
                             title_among(databases_, &study::Databases::Known::file, known.file),
                             tr_n("{count} game", "{count} games", known.games), open)
                       .grown(),
                   ui::icon_button({"forget." + rank, tr("Take it off this list"), forget, Icon::Close}))
        .filled(Tone::Well);
}

Node StudyMenuScene::build(const Viewport& viewport) {
    const Stage stage(viewport, {.height = 560, .may_crop = true});
    SectionList sections;
    sections.add([this] { return beginnings(); });
    sections.add(tr("Unsaved studies"), drafts_.size(), [this](std::size_t row) { return draft_row(row); });
    sections.add(tr("Saved studies"), studies_.size(), [this](std::size_t row) { return study_row(row); });
    sections.add(tr("Databases"), databases_.size(), [this](std::size_t row) { return database_row(row); });
    return stage.assemble(BoardView::still(context(), {showpiece().board(), context().settings->notation}),
                          stage.form(going_back(), tr_in("a place", "Study"), sections.node("studies"), {}));
}

}  // namespace gomoku::gui
