#include "gomoku/play/words.hpp"

#include <filesystem>

#include <fmt/format.h>

#include "gomoku/base/translation.hpp"
#include "gomoku/bots/levels.hpp"
#include "gomoku/os/environment.hpp"
#include "gomoku/play/opening_words.hpp"

namespace gomoku::play {

namespace {

bool is_called_you(const GameState& state, Player player) {
    return state.lone_human() == player && state.record().names[state.match().colour_of(player)].empty();
}

}  // namespace

std::string seat_name(const Seat& seat) {
    if (seat.is_human()) return tr("Human");
    if (seat.kind == Seat::Kind::Outside) return std::filesystem::path(seat.program).filename().string();
    return seat.level == kBlockerLevel
               ? tr("The Blocker")
               : tr("Level {number} · {name}",
                    {{"number", seat.level}, {"name", tr(bots::level(seat.level).name)}});
}

std::string player_name(const GameState& state, Player player) {
    const Seat& seat = state.seat_of(player);
    if (!seat.is_human()) return seat_name(seat);
    if (const std::string& name = state.record().names[state.match().colour_of(player)]; !name.empty())
        return name;
    if (is_called_you(state, player)) return tr("You");
    return player == Player::First ? tr("Player 1") : tr("Player 2");
}

std::string players_of(const GameState& state) {
    const Player first = state.lone_human().value_or(Player::First);
    const std::string second = player_name(state, opponent(first));
    if (is_called_you(state, first)) return tr("You against {opponent}", {{"opponent", second}});
    return tr("{player} against {opponent}", {{"player", player_name(state, first)}, {"opponent", second}});
}

std::string result_title(const Outcome& outcome) {
    if (!outcome.winner) return tr_in("result", "Draw");
    return outcome.winner == Colour::Black ? tr("Black wins") : tr("White wins");
}

std::string result_title(const GameState& state) {
    constexpr std::size_t kLongestInATitle = 60;
    const Outcome outcome = state.outcome().value();
    if (!outcome.winner || !state.seat_of(*outcome.winner).is_human()) return result_title(outcome);
    const std::string& name = state.record().names[*outcome.winner];
    return name.empty() || name.size() > kLongestInATitle ? result_title(outcome)
                                                          : tr("{name} wins", {{"name", name}});
}

std::string result_reason(const Outcome& outcome) {
    const bool black_lost = outcome.winner == Colour::White;
    switch (outcome.ending) {
        case Ending::Five:
            if (!outcome.five || outcome.five->length <= 5) return tr("Five in a row");
            return tr_n("{count} in a row", "{count} in a row",
                        static_cast<std::size_t>(outcome.five->length));
        case Ending::Foul:
            return black_lost ? tr("Black played a forbidden move") : tr("White played a forbidden move");
        case Ending::FullBoard: return tr("The board is full");
        case Ending::Passes: return tr("Both players passed");
        case Ending::Agreement: return tr("By agreement");
        case Ending::Resignation: return black_lost ? tr("Black resigned") : tr("White resigned");
        case Ending::Forfeit: return black_lost ? tr("Black forfeited") : tr("White forfeited");
        case Ending::Unstated: return tr("As the file says");
        case Ending::Time: break;
    }
    return black_lost ? tr("Black ran out of time") : tr("White ran out of time");
}

std::string why_forbidden(Foul foul, const std::string& point) {
    switch (foul) {
        case Foul::Overline:
            return tr("{point} is forbidden to Black: it makes an overline.", {{"point", point}});
        case Foul::DoubleFour:
            return tr("{point} is forbidden to Black: it makes a double four.", {{"point", point}});
        case Foul::DoubleThree: break;
    }
    return tr("{point} is forbidden: it makes a double three.", {{"point", point}});
}

std::string turn_of(Colour colour) {
    return colour == Colour::Black ? tr("Black to move") : tr("White to move");
}

std::string standing_of(const GameState& state) {
    const auto outcome = state.outcome();
    if (!outcome)
        return state.match().is_in_opening() ? tr("In the opening") : turn_of(state.game().to_move());
    if (!outcome->winner || !state.lone_human()) return result_title(state);
    return state.seat_of(*outcome->winner).is_human() ? tr("You won") : tr("You lost");
}

std::string limit_for_each_move(int seconds) {
    return tr("{seconds} s for each move", {{"seconds", seconds}});
}

std::string rules_in_force(const Options& options) {
    std::string text = fmt::format("{0} · {1}×{1}", label_of(options.rule), options.size);
    if (options.opening != Opening::Free) text += fmt::format(" · {}", label_of(options.opening));
    if (options.time.is_per_move()) return text + " · " + limit_for_each_move(options.time.move_seconds);
    if (options.time.is_on())
        text += fmt::format(" · {}+{}", options.time.minutes, options.time.increment_seconds);
    return text;
}

std::string no_win_remark(const Game& game) {
    const Move last = game.last_move();
    if (!last || game.outcome()) return {};
    const Colour mover = opponent(game.to_move());
    if (five_through(game.board(), *last, mover, Rule::Standard))
        return tr("A five that is shut in at both ends does not win in Caro.");
    if (!makes_overline(game.board(), *last, mover)) return {};
    return tr("Six or more in a row does not win: the {rule} rule asks for exactly five.",
              {{"rule", label_of(game.rule())}});
}

std::string remark_on(const Event& event, const GameState& state) {
    if (const auto* place = std::get_if<action::Place>(&event.action)) {
        const std::string remark = no_win_remark(state.game());
        return remark.empty() ? remark_on_a_pick(place->point, event.player, state) : remark;
    }
    if (state.seat_of(event.player).is_human()) return {};
    if (const auto decision = decision_in(event.action)) return remark_on(*decision, event.player, state);
    return {};
}

std::string when(std::filesystem::file_time_type time) {
    const std::string day = os::local_time(time, "%Y-%m-%d");
    const std::string hour = os::local_time(time, "%H:%M");
    if (day == os::local_time(std::filesystem::file_time_type::clock::now(), "%Y-%m-%d"))
        return tr("Today, {time}", {{"time", hour}});
    return day + ", " + hour;
}

std::string clock_text(Milliseconds time) {
    const auto seconds = std::chrono::ceil<std::chrono::seconds>(time).count();
    return fmt::format("{}:{:02}", seconds / 60, seconds % 60);
}

}  // namespace gomoku::play
