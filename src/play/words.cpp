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

std::string player_name(const Session& session, Colour colour) {
    const Seat& seat = session.options().seats[colour];
    if (!seat.is_human()) return seat_name(seat);
    if (const std::string& name = session.record().names[colour]; !name.empty()) return name;
    if (session.lone_human()) return "You";
    if (session.options().swap2 && session.phase() == Phase::Play) return std::string(name_of(colour));
    return colour == Colour::Black ? "Player 1" : "Player 2";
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
        case Ending::Time: break;
    }
    return fmt::format("{} ran out of time", loser);
}

std::string rules_in_force(const Options& options) {
    std::string text = fmt::format("{0} · {1}×{1}", name_of(options.rule), options.size);
    if (options.swap2) text += " · Swap2";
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

std::string clock_text(Milliseconds time) {
    const auto seconds = std::chrono::ceil<std::chrono::seconds>(time).count();
    return fmt::format("{}:{:02}", seconds / 60, seconds % 60);
}

}  // namespace gomoku::play
