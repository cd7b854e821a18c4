#include "gomoku/gui/game/game_commands.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "gomoku/gui/scenes/review_scene.hpp"
#include "gomoku/gui/scenes/save_scene.hpp"
#include "gomoku/gui/scenes/set_up_scene.hpp"
#include "gomoku/gui/scenes/settings_scene.hpp"
#include "gomoku/play/words.hpp"
#include "gomoku/rules/text.hpp"

namespace gomoku::gui {

void GameCommands::add_to(Page& page, Box& panel) {
    coach::Assistant& assistant = view_.assistant;
    const bool can_hint = !view_.cursor.game().outcome() && !assistant.is_analysing();
    const std::array rows{panel.cut_bottom(38), panel.cut_bottom(38), panel.cut_bottom(38, 12)};
    add_buttons(page, rows[2],
                {{"Undo", only_if(view_.state().can_undo(), [this] { undo(); })},
                 {"Redo", only_if(view_.state().can_redo(), [this] { redo(); })},
                 {"Hint", only_if(can_hint, [&assistant] { assistant.ask_for_hint(); })},
                 {"Analyse", [&assistant] { assistant.toggle_analysis(); },
                  assistant.is_analysing() ? Emphasis::Selected : Emphasis::Plain}});
    add_buttons(page, rows[1],
                {{"Draw", only_if(view_.game.allows(action::OfferDraw{}), [this] { offer_draw(); })},
                 {"Resign", only_if(view_.game.allows(action::Resign{}), [this] { confirm_resignation(); })},
                 {"Save", [this] { scene_.push<SaveScene>(); }},
                 {"More", [this] { show_more(); }}});
    add_buttons(page, rows[0], {{"New game", [this] { start_again(); }}, scene_.back_button("Menu")});
}

bool GameCommands::press(Key key) {
    if (key.control) return shortcut(key);
    switch (key.code) {
        case SDLK_h: view_.assistant.ask_for_hint(); break;
        case SDLK_a: view_.assistant.toggle_analysis(); break;
        case SDLK_n:
            view_.context.settings.change(
                [](play::Settings& settings) { settings.move_numbers = !settings.move_numbers; });
            break;
        default: return false;
    }
    return true;
}

bool GameCommands::shortcut(Key key) {
    switch (key.code) {
        case SDLK_s: scene_.push<SaveScene>(); break;
        case SDLK_z: key.shift ? redo() : undo(); break;
        case SDLK_y: redo(); break;
        case SDLK_n: start_again(); break;
        case SDLK_c: copy_moves(); break;
        case SDLK_v: paste_game(); break;
        default: return false;
    }
    return true;
}

void GameCommands::undo() {
    view_.game.undo();
    view_.cursor.return_to_game();
}

void GameCommands::redo() {
    view_.game.redo();
    view_.cursor.return_to_game();
}

void GameCommands::offer_draw() {
    view_.game.act(action::OfferDraw{});
    view_.cursor.return_to_game();
}

void GameCommands::confirm_resignation() {
    const Player winner = opponent(view_.game.local_player().value());
    const Match& match = view_.state().match();
    const std::string name = match.is_in_opening() ? play::player_name(view_.state(), winner)
                                                   : std::string(name_of(match.colour_of(winner)));
    scene_.ask(
        {"Resign?",
         fmt::format("{} will win the game.", name),
         {{"Play on", {}, Emphasis::Primary}, {"Resign", [this] { view_.game.act(action::Resign{}); }}}});
}

void GameCommands::show_more() {
    const auto set_up = [this] {
        const Game& shown = view_.cursor.game();
        scene_.push<SetUpScene>(view_.state().options_from_here(), shown.board(), shown.to_move());
    };
    scene_.ask({"More",
                "",
                {{"Review this game", [this] { review(); }},
                 {"Set up from this position", set_up},
                 {"Copy the moves", [this] { copy_moves(); }},
                 {"Paste a game", [this] { paste_game(); }},
                 {"Settings", [this] { scene_.push<SettingsScene>(); }},
                 {"Close", {}, Emphasis::Primary}}});
}

void GameCommands::review() {
    if (view_.state().game().moves().empty()) {
        view_.context.toast = "There are no moves to review.";
        return;
    }
    view_.game.note_help();
    scene_.push<ReviewScene>(view_.state());
}

void GameCommands::copy_moves() {
    const records::Line shown = view_.state().record().line_to(view_.cursor.node());
    records::Record line{.start = shown.start, .first = shown.first};
    for (const Move& move : shown.moves) line.tree.add(line.tree.main_end(), move);
    records::Notes notes;
    const std::string text = records::write_game(line, records::Format::Pos, notes);
    require(SDL_SetClipboardText(std::string(trimmed(text)).c_str()) == 0, "use the clipboard");
    view_.context.toast = fmt::format("The moves are copied. {}", fmt::join(notes, " "));
}

void GameCommands::paste_game() {
    const Owned<char> text(SDL_GetClipboardText());
    if (!text || trimmed(text.get()).empty()) throw Error("The clipboard holds no text.");
    try {
        // A move string names no size or rule, so it takes this game's.
        const play::Options& options = view_.state().options();
        records::Reading reading = records::read_game(
            text.get(), {options.size == kClassicSize ? std::nullopt : std::optional(options.size),
                         records::Format::Pos});
        if (reading.format == records::Format::Pos) reading.record.rule = options.rule;
        if (reading.record.final_board() == view_.state().game().board()) view_.game.note_help();
        scene_.start_game(play::open_reading(std::move(reading), view_.context.open_options()));
    } catch (const Error& error) {
        throw Error(fmt::format("The clipboard holds no game: {}.", error.what()));
    }
}

void GameCommands::start_again() {
    const play::GameState& state = view_.state();
    if (!state.outcome() && view_.game.is_in_recent() && view_.game.flush())
        view_.context.toast = "The unfinished game is kept under Load, Recent.";
    scene_.new_game(state.options());
}

}  // namespace gomoku::gui
