#include "gomoku/gui/game/game_commands.hpp"

#include "gomoku/gui/clipboard.hpp"
#include "gomoku/gui/scenes/comment_scene.hpp"
#include "gomoku/gui/scenes/game_save_scene.hpp"
#include "gomoku/gui/scenes/names_scene.hpp"
#include "gomoku/gui/scenes/review_scene.hpp"
#include "gomoku/gui/scenes/room_scene.hpp"
#include "gomoku/gui/scenes/set_up_scene.hpp"
#include "gomoku/gui/scenes/settings_scene.hpp"
#include "gomoku/gui/scenes/study_scene.hpp"
#include "gomoku/gui/study/review_notes.hpp"
#include "gomoku/play/opening_words.hpp"
#include "gomoku/play/words.hpp"
#include "gomoku/records/sgf.hpp"

namespace gomoku::gui {

using ui::only_if;

namespace {

/// A game that a server referees has no help, and changes only by its rulings.
Shortcuts fit_for(const GameView& view, Shortcuts entries) {
    constexpr std::array<std::string_view, 10> kBarred{"hint",  "analyse", "redo",    "new",    "review-now",
                                                       "study", "names",   "comment", "set-up", "paste"};
    for (Shortcut& entry : entries) {
        if (view.game.is_refereed() &&
            std::find(kBarred.begin(), kBarred.end(), entry.command.id) != kBarred.end())
            entry.command.action = {};
    }
    return entries;
}

}  // namespace

Callback GameCommands::offering(OfferKind kind) {
    return only_if(view_.game.may_offer(kind), [this, kind] {
        view_.game.offer(kind);
        view_.cursor.return_to_game();
    });
}

Shortcuts GameCommands::chief() {
    coach::Assistant& assistant = view_.assistant;
    const bool can_hint = !view_.cursor.game().outcome() && !assistant.is_analysing();
    return fit_for(
        view_,
        {{{"menu",
           is_over_menu_ ? tr("Menu") : tr_in("a place", "Study"),
           scene_.going_back(),
           is_over_menu_ ? Icon::House : Icon::Back,
           {},
           tr("Esc")}},
         {{"undo", tr("Undo"), offering(OfferKind::Undo), Icon::Undo, {}, with_ctrl("Z")}, {SDLK_z, true}},
         {{"hint",
           tr("Hint"),
           only_if(can_hint, [&assistant] { assistant.ask_for_hint(); }),
           Icon::Bulb,
           {},
           "H"},
          {SDLK_h}},
         {{"analyse", tr("Analyse"), [&assistant] { assistant.toggle_analysis(); }, Icon::Chart,
           assistant.is_analysing() ? Emphasis::Selected : Emphasis::Plain, "A"},
          {SDLK_a}},
         {{"save", tr("Save"), [this] { scene_.push<GameSaveScene>(); }, Icon::Disk, {}, with_ctrl("S")},
          {SDLK_s, true}}});
}

Shortcuts GameCommands::playing() {
    const play::GameState& state = view_.state();
    const Key new_key = view_.context.platform.new_game_key;
    Shortcuts entries{
        {{"redo", tr("Redo"), only_if(state.can_redo(), [this] { redo(); }), Icon::Redo, {}, with_ctrl("Y")},
         {SDLK_y, true}},
        {{"draw", tr("Offer a draw"), offering(OfferKind::Draw), Icon::Equals}},
        {{"resign", tr("Resign"), only_if(view_.game.allows(action::Resign{}), [this] { ask_to_resign(); }),
          Icon::Flag}},
        {{"new",
          tr("New game"),
          [this] { start_again(); },
          Icon::Again,
          {},
          new_key.control ? with_ctrl("N") : "Shift+N"},
         new_key}};
    if (rule_set(state.options().rule).allows_passes)
        entries.insert(entries.begin() + 1,
                       Shortcut{{"pass", tr("Pass"),
                                 only_if(view_.game.allows(action::Pass{}), [this] { act(action::Pass{}); }),
                                 Icon::Last}});
    return entries;
}

Shortcuts GameCommands::looking_deeper() {
    return {{{"review-now", tr("Review this game"),
              only_if(!view_.state().game().moves().empty(), [this] { review(); }), Icon::Lens}},
            {{"study", tr("Study this game"), [this] { study(); }, Icon::Branches}},
            {{"set-up", tr("Set up from here"), [this] { set_up(); }, Icon::Grid}}};
}

Shortcuts GameCommands::recording() {
    const play::GameState& state = view_.state();
    const bool has_human =
        state.seat_of(Player::First).is_human() || state.seat_of(Player::Second).is_human();
    return {{{"names", tr("Players' names"), only_if(has_human, [this] { name_players(); }), Icon::Pencil}},
            {{"comment", tr("Write a comment"), [this] { write_comment(); }, Icon::Bubble}}};
}

Shortcuts GameCommands::sharing() {
    Shortcuts entries;
    if (view_.context.online.client() != nullptr)
        entries.push_back(
            {{"invite", tr("Invite spectators"), [this] { scene_.push<RoomScene>(); }, Icon::People}});
    if (!view_.context.platform.site.empty()) {
        const auto shown = view_.cursor.node();
        const auto end = end_of_game(view_.state().record().tree, shown);
        entries.push_back({{"link", tr("Copy a link"), [this, end] { share(end); }, Icon::Globe}});
        if (shown != end)
            entries.push_back({{"link-here", tr("Copy a link to this position"),
                                [this, shown] { share(shown); }, Icon::Globe}});
    }
    entries.push_back(
        {{"copy", tr("Copy the moves"), [this] { copy_moves(); }, Icon::Copy, {}, with_ctrl("C")},
         {SDLK_c, true}});
    entries.push_back(
        {{"paste", tr("Paste a game"), [this] { paste_game(); }, Icon::Paste, {}, with_ctrl("V")},
         {SDLK_v, true}});
    entries.push_back({{"open",
                        tr("Open a file…"),
                        [this] { scene_.choose_game_to_open(); },
                        Icon::Folder,
                        {},
                        with_ctrl("O")},
                       {SDLK_o, true}});
    return entries;
}

Shortcuts GameCommands::helping() {
    const auto show_rules = [this] {
        scene_.ask(Dialog::note(tr("The rules"), play::help_on(view_.state().options())));
    };
    return {{{"rules", tr("The rules"), show_rules, Icon::Book}},
            {{"keys", tr("Keys"), [this] { scene_.show_keys(); }, Icon::Keyboard, {}, "?"}},
            {{"settings", tr("Settings"), [this] { scene_.push<SettingsScene>(); }, Icon::Gear}}};
}

Shortcuts GameCommands::others() {
    return fit_for(view_, joined({under(tr("This game"), joined({playing(), recording()})),
                                  under(tr("Look deeper"), looking_deeper()),
                                  under(tr("Share and open"), sharing()), under(tr("Help"), helping())}));
}

Shortcuts GameCommands::all() {
    return joined({chief(), others(), {move_numbers(view_.context)}});
}

Node GameCommands::bar(const Viewport& viewport, const Stage& stage) {
    Node bar = command_bar(chief(), others(), viewport, stage);
    for (Node& button : bar.children) {
        const bool is_help = button.id == "undo" || button.id == "hint" || button.id == "analyse";
        if (is_help && view_.state().is_rated() && !view_.state().outcome())
            button.tooltip += '\n' + tr("The game will no longer be rated.");
    }
    return bar;
}

void GameCommands::redo() {
    view_.game.redo();
    view_.cursor.return_to_game();
}

void GameCommands::act(const Action& action) {
    view_.game.act(action);
    view_.cursor.return_to_game();
}

void GameCommands::ask_to_resign() {
    view_.cursor.return_to_game();
    view_.resigning = view_.state().revision();
}

void GameCommands::name_players() {
    scene_.push<NamesScene>();
}

void GameCommands::write_comment() {
    if (view_.state().tree().comment(view_.cursor.node()).size() <= ui::TextField::kLongestText)
        return scene_.push<CommentScene>(view_.cursor.node());
    view_.context.notice = tr("This comment is too long to be edited here.");
}

void GameCommands::set_up() {
    view_.game.note_help();
    const Game& shown = view_.cursor.game();
    scene_.push<SetUpScene>(view_.state().options_from_here(), shown.board(), shown.to_move());
}

void GameCommands::review() {
    if (!view_.context.help.admits_all_of(view_.state().game())) {
        view_.context.notice = play::refusal_of_help();
        return;
    }
    view_.game.note_help();
    scene_.push<ReviewScene>(
        view_.state(), view_.game.you(),
        ReviewHome{view_.context.settings->notation,
                   [&game = view_.game](const records::Record& notes) { annotate_game(game, notes); }});
}

void GameCommands::study() {
    view_.game.note_help();
    const play::GameState& state = view_.state();
    records::Record record = state.full_record();
    // It is no longer a game to be resumed.
    record.tree.erase_property(records::GameTree::kRoot, records::kResumptionProperty);
    record.computer = {};
    if (record.tree.has_comments() &&
        !record.tree.text_of(records::GameTree::kRoot, records::kNotationProperty))
        record.tree.set_text(records::GameTree::kRoot, records::kNotationProperty,
                             key_of(view_.context.settings->notation));
    if (state.options().opening != Opening::Free)
        record.tree.set_text(records::GameTree::kRoot, records::kOpeningProperty,
                             name_of(state.options().opening));
    scene_.push<StudyScene>(study::study_record(record, play::players_of(state),
                                                view_.context.folders.drafts(),
                                                study::path_of(state.tree(), view_.cursor.node())));
}

void GameCommands::copy_moves() {
    view_.context.notice = copy_line(view_.state().record().line_to(view_.cursor.node()));
}

void GameCommands::share(records::GameTree::Node node) {
    view_.context.notice = copy_link(view_.context.platform.site, view_.state().full_record(), node);
}

void GameCommands::paste_game() {
    if (!clipboard_is_at_hand(view_.context)) return;
    try {
        records::Document reading = pasted_game(view_.state().options().rule, view_.state().options().size);
        if (reading.record.final_board() == view_.state().game().board()) view_.game.note_help();
        view_.context.notice = note_on_notation(reading);
        scene_.start_game(play::open_document(std::move(reading), view_.context.open_options()));
    } catch (const Error& error) {
        view_.context.notice = error.what();
    }
}

void GameCommands::start_again() {
    if (!view_.state().outcome() && view_.game.is_in_recent() && view_.game.flush())
        view_.context.notice = tr("The unfinished game is kept under Load, Recent.");
    scene_.start_game(play::restart(view_.state(), view_.game.series()));
}

void GameCommands::rematch() {
    net::Online& online = view_.context.online;
    const auto room =
        online.client() != nullptr ? std::nullopt : online.room_of_finished(view_.state().resumption().id);
    room ? scene_.replace_all<RoomScene>(*room) : view_.game.offer(OfferKind::Rematch);
}

}  // namespace gomoku::gui
