#include "gomoku/play/words.hpp"

#include <filesystem>

#include <fmt/format.h>

#include "gomoku/play/levels.hpp"

namespace gomoku::play {

std::string seat_name(const Seat& seat) {
    if (seat.is_human()) return "Human";
    if (seat.kind == Seat::Kind::Outside) return std::filesystem::path(seat.program).filename().string();
    return seat.level == kBlockerLevel ? "The Blocker"
                                       : fmt::format("Level {} · {}", seat.level, level(seat.level).name);
}

std::string player_name(const GameState& state, Player player) {
    const Seat& seat = state.seat_of(player);
    if (!seat.is_human()) return seat_name(seat);
    if (const std::string& name = state.record().names[state.match().colour_of(player)]; !name.empty())
        return name;
    if (state.lone_human()) return "You";
    return player == Player::First ? "Player 1" : "Player 2";
}

std::string players_of(const GameState& state) {
    const Player first = state.lone_human().value_or(Player::First);
    return fmt::format("{} against {}", player_name(state, first), player_name(state, opponent(first)));
}

std::string result_title(const Outcome& outcome) {
    return outcome.winner ? fmt::format("{} wins", name_of(*outcome.winner)) : "Draw";
}

std::string result_reason(const Outcome& outcome) {
    const std::string_view loser = name_of(opponent(outcome.winner.value_or(Colour::Black)));
    switch (outcome.ending) {
        case Ending::Five:
            return outcome.five && outcome.five->length > 5 ? fmt::format("{} in a row", outcome.five->length)
                                                            : "Five in a row";
        case Ending::Foul: return "Black played a forbidden move";
        case Ending::FullBoard: return "The board is full";
        case Ending::Agreement: return "By agreement";
        case Ending::Resignation: return fmt::format("{} resigned", loser);
        case Ending::Forfeit: return fmt::format("{} forfeited", loser);
        case Ending::Unstated: return "As the file says";
        case Ending::Time: break;
    }
    return fmt::format("{} ran out of time", loser);
}

std::string rules_in_force(const Options& options) {
    std::string text = fmt::format("{0} · {1}×{1}", name_of(options.rule), options.size);
    if (options.opening != Opening::Free) text += fmt::format(" · {}", name_of(options.opening));
    if (options.time.is_on())
        text += fmt::format(" · {}+{}", options.time.minutes, options.time.increment_seconds);
    return text;
}

std::string overline_remark(const Game& game) {
    const Move last = game.last_move();
    if (!last || game.outcome() || !makes_overline(game.board(), *last, opponent(game.to_move()))) return {};
    return fmt::format("Six or more in a row does not win: the {} rule asks for exactly five.",
                       name_of(game.rule()));
}

std::string remark_on(const Event& event, const GameState& state) {
    if (std::holds_alternative<action::Place>(event.action)) return overline_remark(state.game());
    if (state.seat_of(event.player).is_human()) return {};
    if (const auto* choose = std::get_if<action::Choose>(&event.action)) {
        const std::string name = player_name(state, event.player);
        if (choose->choice == Choice::Defer)
            return fmt::format("{} adds stones, and hands the choice back.", name);
        return fmt::format("{} takes {}.", name, name_of(state.match().colour_of(event.player)));
    }
    const auto* answer = std::get_if<action::AnswerDraw>(&event.action);
    if (answer != nullptr && !answer->accepts) return "The computer declines: the game is not drawn yet.";
    return {};
}

std::string clock_text(Milliseconds time) {
    const auto seconds = std::chrono::ceil<std::chrono::seconds>(time).count();
    return fmt::format("{}:{:02}", seconds / 60, seconds % 60);
}

}  // namespace gomoku::play
