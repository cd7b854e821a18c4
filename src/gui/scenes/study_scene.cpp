#include "gomoku/gui/scenes/study_scene.hpp"

#include "gomoku/gui/clipboard.hpp"
#include "gomoku/gui/move_controls.hpp"
#include "gomoku/gui/regions.hpp"
#include "gomoku/gui/scenes/collection_scene.hpp"
#include "gomoku/gui/scenes/drill_scene.hpp"
#include "gomoku/gui/scenes/encoding_scene.hpp"
#include "gomoku/gui/study/claims.hpp"
#include "gomoku/gui/study/line_list.hpp"
#include "gomoku/gui/study/study_commands.hpp"
#include "gomoku/play/words.hpp"
#include "gomoku/rules/named_opening.hpp"
#include "gomoku/study/repertoire.hpp"

namespace gomoku::gui {

namespace {

std::string rules_of(const study::Editor& editor) {
    const records::Record& record = editor.record();
    const Opening opening = storage::opening_of(record);
    const auto named = named_opening(editor.game());
    return label_of(record.rule) + (opening == Opening::Free ? "" : " · " + label_of(opening)) +
           (named ? " · " + label_of(*named) : "");
}

}  // namespace

StudyScene::StudyScene(Context& context, study::OpenedStudy opened, const Start& start)
    : Scene(context), start_(start) {
    take(std::move(opened));
}

StudyScene::StudyScene(Context& context, const std::filesystem::path& file, const std::string& encoding,
                       const Start& start)
    : Scene(context), start_(start) {
    read(file, encoding);
}

StudyScene::StudyScene(Context& context, const FromDraft& draft) : Scene(context), file_(draft.folder) {
    reading_.start([folder = file_](const records::OnProgress& progress) {
        return study::resume_draft(folder, progress);
    });
}

void StudyScene::read(const std::filesystem::path& file, const std::string& encoding) {
    if (desk_) desk_->engine.pause();
    dialog().reset();  // Its buttons are about the study that is going.
    file_ = file;
    reading_.start(
        [file, drafts = context().folders.drafts(), encoding](const records::OnProgress& progress) {
            return study::study_file(file, drafts, encoding, progress);
        });
}

void StudyScene::take(study::OpenedStudy opened) {
    const bool had_edits = desk_ && desk_->view.editor().is_modified();
    StudyView& view = desk_.emplace(*this, std::move(opened.study)).view;
    // Renju's files name points in tournament notation, whatever the player's setting.
    view.study->assume_notation(view.editor().record().rule == Rule::Renju ? Notation::Tournament
                                                                           : context().settings->notation);
    if (view.study->home().source.games > 1 && os::is_same_file(file_, view.study->home().source.file))
        desk_->collection = file_;
    if (had_edits) view.tell(tr("Your other edits wait under Study."));
    if (view.editor().is_modified()) view.tell(tr("Your unsaved edits are back."));
    const records::Source& source = view.study->home().source;
    // A game from a list is read again through that list.
    if (source.games == 1 || !file_.empty()) desk_->assumed = opened.assumed;
    tell(opened.notes, source.file, desk_->assumed);

    view.turn = start_.turn;
    if (start_.analyses) show(desk_->engine);
    if (start_.explores) {
        desk_->explorer.use(*start_.explores);
        show(desk_->explorer);
    }
    if (start_.drills) {
        view.study->cursor().look_at(study::start_with_due_cards(*context().progress, view.editor(),
                                                                 *start_.drills, context().today()));
        view.claim_drilled_moves();
        push<DrillScene>(view, *start_.drills);
    }
    start_ = {};
}

bool StudyScene::may_close_desk() {
    if (desk_ && desk_->view.is_being_saved()) return false;
    if (!desk_ || !desk_->saver.would_lose_edits()) return true;
    context().problems.push_back(
        tr("Save this study first, since its edits could not be kept automatically."));
    return false;
}

void StudyScene::study_file(const std::filesystem::path& file) {
    const bool is_open = desk_ && os::is_same_file(file, study()->home().file()) &&
                         !records::has_changed(study()->home().source);
    try {
        if (records::starts_as_collection(file)) return Scene::study_file(file);
        if (!is_open && may_close_desk()) read(file, {});
    } catch (const Error& error) {
        report(file, error);
    }
}

bool StudyScene::on_drop(const std::filesystem::path& file) {
    study_file(file);
    return true;
}

void StudyScene::reopen(Scene& chooser, const std::filesystem::path& file, const std::string& encoding) {
    if (may_close_desk()) read(file, encoding);
    chooser.pop();
}

/// It joins the tree, unless the study is blank or has another board: then a whole game takes its place.
void StudyScene::paste() {
    StudyView& view = desk_->view;
    if (view.is_being_saved() || !clipboard_is_at_hand(context())) return;
    const records::Record& record = view.editor().record();
    try {
        const records::Document pasted = pasted_game(record.rule, record.start.size());
        const records::Record& game = pasted.record;
        const bool is_plain = pasted.source.format != records::Format::Sgf &&
                              game.tree.properties(records::GameTree::kRoot).empty() &&
                              game.names == PerColour<std::string>{} && game.start == record.start &&
                              game.first == record.first;
        if (game.start.size() == record.start.size() && (is_plain || !view.editor().is_blank())) {
            desk_->merger.merge(study::edit::Merge::of(game));
        } else if (may_close_desk()) {
            take(study::study_record(game, records::players_label(game.names), context().folders.drafts()));
        } else {
            return;
        }
        if (std::string note = note_on_notation(pasted); !note.empty()) desk_->view.tell(std::move(note));
        tell(pasted.notes, {}, {});
    } catch (const Error& error) {
        context().problems.emplace_back(error.what());
    }
}

void StudyScene::update_reading() {
    try {
        if (auto opened = reading_.poll()) take(std::move(*opened));
    } catch (const Error& error) {
        report(file_, error);
    }
    if (!desk_ && !reading_.is_active() && !dialog() && !is_leaving()) pop();
}

Wake StudyScene::update(Milliseconds elapsed) {
    update_reading();
    if (!is_at_desk()) return reading_.is_active() ? kSoon : kNever;
    Wake wake = kNever;
    for (Pane* pane : desk_->shown) wake = std::min(wake, pane->update(elapsed));
    return std::min({wake, desk_->saver.update(), desk_->merger.update(), board_.update(elapsed),
                     desk_->view.age_notice(elapsed)});
}

void StudyScene::on_hide() {
    if (!desk_) return;
    desk_->engine.pause();
    desk_->view.study->flush();
}

std::optional<Dialog> StudyScene::question_before_leaving() const {
    if (desk_ && study()->is_saving())
        return Dialog{tr("Leave this study?"), tr("It is still being saved."), {}};
    if (!desk_ || !desk_->saver.would_lose_edits()) return std::nullopt;
    return Dialog{tr("Leave this study?"),
                  tr("It could not be kept automatically, so it will be lost unless you save it first."),
                  {}};
}

bool StudyScene::on_key(Key key) {
    if (key.code == SDLK_ESCAPE && reading_.is_active()) {
        reading_.cancel();
        return true;
    }
    if (!is_at_desk()) return false;
    if (key.code == SDLK_ESCAPE) {
        desk_->saver.leave();
        return true;
    }
    if (const Callback onward = key == Key{SDLK_RIGHT} ? desk_->view.way_on_elsewhere() : Callback()) {
        onward();
        return true;
    }
    return press_shortcut(all(), key) || (!key.control && steer_cursor(desk_->view.study->cursor(), key));
}

void StudyScene::on_wheel(int rows) {
    if (is_at_desk()) desk_->view.study->cursor().step(rows);
}

std::vector<KeyHelp> StudyScene::keys() {
    if (!is_at_desk()) return {};
    std::vector<KeyHelp> keys = cursor_keys();
    for (KeyHelp& key : help_on(all())) keys.push_back(std::move(key));
    return keys;
}

bool StudyScene::is_shown(const Pane& pane) const {
    return std::ranges::count(desk_->shown, &pane) > 0;
}

void StudyScene::show(Pane& wanted) {
    std::erase(desk_->by_use, &wanted);
    desk_->by_use.insert(desk_->by_use.begin(), &wanted);
    if (&wanted == &desk_->engine) desk_->engine.switch_on(true);
}

void StudyScene::flip_engine() {
    if (!desk_->engine.is_on()) return show(desk_->engine);
    desk_->engine.switch_on(false);
    std::erase(desk_->by_use, &desk_->engine);
    desk_->by_use.push_back(&desk_->engine);
}

/// Beside the others, the tree is never the one in front.
const Pane* StudyScene::front() const {
    return desk_->by_use.at(!is_compact_ && desk_->by_use.front() == &desk_->tree ? 1 : 0);
}

Shortcuts StudyScene::tabs() {
    const auto tab = [&](const char* id, std::string label, Icon icon, Pane& wanted, SDL_Keycode code,
                         const char* key) {
        const bool is_lit = &wanted == &desk_->engine ? is_analysing() : &wanted == front();
        const auto press = [this, &wanted, goes_out = is_lit && !is_compact_] {
            if (goes_out && &wanted == &desk_->engine) return flip_engine();
            show(goes_out ? desk_->notes : wanted);
        };
        return Shortcut{
            {id, std::move(label), press, icon, is_lit ? Emphasis::Selected : Emphasis::Plain, key}, {code}};
    };
    Shortcuts tabs;
    if (is_compact_) tabs.push_back(tab("show-tree", tr("Tree"), Icon::Branches, desk_->tree, SDLK_t, "T"));
    if (!shows_all_) tabs.push_back(tab("notes", tr("Notes"), Icon::Bubble, desk_->notes, SDLK_UNKNOWN, ""));
    tabs.push_back(tab("analyse", tr("Analyse"), Icon::Chart, desk_->engine, SDLK_a, "A"));
    if (!shows_all_) tabs.push_back(tab("explore", tr("Explore"), Icon::Book, desk_->explorer, SDLK_e, "E"));
    tabs.push_back(undo_command(desk_->view));
    if (shows_all_) tabs.push_back(redo_command(desk_->view));
    return tabs;
}

Shortcuts StudyScene::file_commands() {
    Shortcuts commands;
    commands.push_back({{"paste", tr("Paste a game"), [this] { paste(); }, Icon::Paste, {}, with_ctrl("V")},
                        {SDLK_v, true}});
    commands.push_back(
        {{"merge", tr("Merge a file…"), [this] { desk_->merger.ask_for_file(); }, Icon::Branches}});
    commands.push_back({{"save-as",
                         tr("Save as…"),
                         [this] { desk_->saver.save_as(); },
                         Icon::Disk,
                         {},
                         with_ctrl(tr("Shift+S"))},
                        {SDLK_s, true, true}});
    commands.push_back(
        {{"open", tr("Open a file…"), [this] { choose_study_to_open(); }, Icon::Folder, {}, with_ctrl("O")},
         {SDLK_o, true}});
    if (!desk_->collection.empty())
        commands.push_back(
            {{"other-games", tr("The file's other games"),
              [this] { push<CollectionScene>(desk_->collection, "", CollectionScene::LoneGame::IsStudied); },
              Icon::File}});
    if (const records::Source& source = study()->home().source; desk_->assumed && source.encoding)
        commands.push_back(
            {{"another-encoding", tr("Another encoding"),
              [this, file = source.file] { push<EncodingScene>(*this, file, desk_->assumed.value()); },
              Icon::Letter}});
    return commands;
}

Shortcuts StudyScene::others() {
    StudyView& view = desk_->view;
    return joined(
        {under(tr("Edit"),
               joined({shows_all_ ? Shortcuts() : Shortcuts{redo_command(view)},
                       is_compact_ ? variation_commands(view) : Shortcuts(), edit_commands(*this, view)})),
         under(tr("Practise"), joined({{prove_command()}, practice_commands(*this, view)})),
         under(tr("Board"), view_commands(view)),
         under(tr("Share and open"), joined({share_commands(*this, view), file_commands()})),
         under(tr("Help"), {{{"keys", tr("Keys"), [this] { show_keys(); }, Icon::Keyboard, {}, "?"}}})});
}

Shortcuts StudyScene::all() {
    const auto write = [this] {
        show(desk_->notes);
        desk_->notes.focus_comment();
    };
    return joined({{save_command(), {{"write", tr("Write a comment"), write, {}, {}, "C"}, {SDLK_c}}},
                   tabs(),
                   is_compact_ ? Shortcuts() : variation_commands(desk_->view),
                   others()});
}

Shortcut StudyScene::prove_command() {
    const auto prove = [this] {
        desk_->engine.ask_about({Topic::Kind::Proof});
        show(desk_->engine);
    };
    return {{"prove",
             tr("Prove this"),
             ui::only_if(!desk_->view.editor().game().outcome(), prove),
             Icon::Shield,
             {},
             "P"},
            {SDLK_p}};
}

Shortcut StudyScene::save_command() {
    return {{"save", tr("Save"), [this] { desk_->saver.save(); }, Icon::Disk, {}, with_ctrl("S")},
            {SDLK_s, true}};
}

Node StudyScene::heading() {
    const StudyView& view = desk_->view;
    const std::string& name = view.study->home().name;
    Node title = name.empty() ? ui::text(tr("New study"), ui::kStrong) : ui::text(name, ui::kStrong).elided();
    Node status =
        !view.notice.empty()
            ? ui::text(view.notice, ui::kSmall.in(Tone::Accent)).named("notice").announcing(view.notice)
            : ui::group(ui::Flow::Wrap, 0, desk_->saver.status().named("status").grown(),
                        ui::text(rules_of(view.editor()), ui::kSmall));
    return ui::row(
        4, ui::icon_button({"back", tr("Back"), [this] { desk_->saver.leave(); }, Icon::Back, {}, tr("Esc")}),
        ui::column(0, std::move(title).named("title"), std::move(status)).grown(), transposition(),
        ui::icon_button(save_command().command));
}

/// With the result, if either is known.
Node StudyScene::players() const {
    const records::Record& record = study()->editor().record();
    const std::string names = records::players_label(record.names);
    const auto result = record.result();
    if (names.empty() && !record.declared) return {};
    return ui::row(ui::kGap, users_text(names == study()->home().name ? "" : names, ui::kSmall).grown(),
                   ui::text(result ? play::result_title(*result) : "", {13, Tone::Accent, true}))
        .padded(4, 0);
}

/// Leads to the position's other node, if that has anything to add.
Node StudyScene::transposition() {
    StudyView& view = desk_->view;
    const std::vector<study::Twin> elsewhere =
        study::PositionNotes(view.editor(), view.editor().node()).elsewhere;
    if (elsewhere.empty()) return {};
    return ui::icon_button({"transposition", tr("Go to the transposition"),
                            [&view, twin = elsewhere.front()] { view.go_to(twin); }, Icon::Branches,
                            Emphasis::Selected});
}

Node StudyScene::tree_buttons(const Viewport& viewport) {
    Node buttons = ui::row(0);
    for (Shortcut& each : variation_commands(desk_->view))
        buttons.add(
            ui::icon_button(std::move(each.command)).at_least(ui::kTarget, viewport.row_height()).grown());
    return buttons;
}

/// A new pane needs a place here and in `by_use`, and a tab.
Node StudyScene::panes(const Viewport& viewport, const Stage& stage, double height) {
    const std::vector<Pane*> in_order{&desk_->tree, &desk_->notes, &desk_->engine, &desk_->explorer};
    const std::vector<Pane*> before = std::exchange(desk_->shown, {});
    const auto region_of = [&](Pane* pane) {
        const auto build = [&, pane](double width) {
            desk_->shown.push_back(pane);
            if (std::ranges::count(before, pane) == 0) pane->update({});
            Node node = pane->build(viewport, stage, width);
            if (pane != &desk_->tree || is_compact_) return node;
            return ui::column(0, std::move(node), tree_buttons(viewport)).grown();
        };
        const auto rank = static_cast<int>(std::ranges::find(desk_->by_use, pane) - desk_->by_use.begin());
        return Region{pane->least_height(viewport), rank, build};
    };
    Region tree = region_of(&desk_->tree);
    tree.least_height += 30 + viewport.row_height();  // For one more row, and its buttons.
    tree.rank = -1;
    is_compact_ = !have_room({tree, region_of(&desk_->engine)}, stage, height);
    std::vector<Region> regions;
    regions.reserve(in_order.size());
    for (Pane* pane : in_order) regions.push_back(region_of(pane));
    if (!is_compact_) regions.front() = tree;
    shows_all_ = have_room(regions, stage, height);
    const double row_height = viewport.is_touch ? ui::kTarget : 26;
    if (!is_compact_)
        regions.insert(regions.begin() + 1,
                       {3 * row_height + 12, static_cast<int>(in_order.size()),
                        [&](double width) { return line_list(desk_->view, width, row_height); }});
    Node all = arrange(regions, stage, height);
    for (Pane* pane : before) {
        if (!is_shown(*pane)) pane->pause();
    }
    return all;
}

Node StudyScene::board() {
    BoardPicture picture = desk_->view.picture();
    if (const Game game = desk_->view.editor().game(); !game.outcome()) picture.in_hand = game.to_move();
    if (front() != &desk_->explorer) mark_claims(picture, desk_->view);
    // The engine's figures and the explorer's mean different things, so they are never on the board together.
    const bool explores = (front() == &desk_->explorer && !is_analysing()) ||
                          (desk_->explorer.is_pointed_at() && !board_.pointed());
    const Pane* silent = explores ? static_cast<Pane*>(&desk_->engine) : &desk_->explorer;
    for (const Pane* pane : desk_->shown) {
        if (pane != silent) pane->mark(picture, board_.pointed());
    }
    return board_.node(std::move(picture), [this](Point point) {
        if (std::ranges::none_of(desk_->shown, [&](Pane* pane) { return pane->choose(point); }))
            desk_->view.play(point);
    });
}

Node StudyScene::build(const Viewport& viewport) {
    const Stage stage(viewport, {.width = 340, .height = 320, .has_regions = true});
    if (!is_at_desk()) {
        const Callback cancel = ui::only_if(!reading_.is_cancelled(), [this] { reading_.cancel(); });
        return stage.assemble(
            BoardView::still(context(), {.notation = context().settings->notation}),
            stage.form(going_back(), tr_in("a place", "Study"),
                       reading_.is_active() ? reading_progress(reading_.share(), cancel) : ui::spacer(), {}));
    }
    Node head = ui::column(stage.gap(), heading(), stage.inner_height() < 600 ? Node() : players());
    std::string ending = desk_->view.ending();
    if (ending.empty()) ending = verdict_in_words(desk_->view);
    Node foot =
        ui::column(stage.gap(), ui::text(ending, {13, Tone::Accent, true, Align::Centre}).named("ending"),
                   move_controls(desk_->view.study->cursor(), desk_->view.namer(), viewport.row_height(),
                                 desk_->view.way_on_elsewhere()));
    // The bar is made last, since its tabs depend on which panes have room.
    const Node button = ui::tool_button({"more", tr("More"), {}, Icon::Dots});
    Node regions = panes(viewport, stage, height_beside({&head, &foot, &button}, viewport, stage));
    return stage.assemble(board(),
                          ui::column(stage.gap(), std::move(head), std::move(regions), std::move(foot),
                                     command_bar(tabs(), others(), viewport, stage)),
                          is_analysing() ? desk_->engine.bar() : Node());
}

}  // namespace gomoku::gui
