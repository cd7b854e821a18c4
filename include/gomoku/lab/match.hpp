#pragma once

#include <array>
#include <optional>
#include <ostream>

#include "gomoku/lab/openings.hpp"
#include "gomoku/lab/players.hpp"
#include "gomoku/lab/statistics.hpp"

namespace gomoku::lab {

/// A game this long is called a draw, as Gomocup does under Renju.
inline constexpr std::size_t kLongestGame = 200;

/// False once the game is over, or counts as drawn.
bool goes_on(const Game& game);

struct MatchPlan {
    int games = 200;
    int at_once = 2;
    OpeningKind opening{};
    /// Each player's time for a move. Engines keep different reserves, so the time used is reported.
    std::array<Milliseconds, 2> times{Milliseconds(200), Milliseconds(200)};
    /// Stops early once it is clear whether the first player is this many Elo stronger or not stronger.
    std::optional<double> test_elo{};
    std::uint64_t seed = 1;
};

using Players = std::array<PlayerMaker, 2>;

struct PairResult {
    /// The first player's share of the points; nothing if the second forfeited, which is no win of ours.
    std::optional<double> score = 0.0;
    std::array<double, 2> milliseconds{};
    std::array<int, 2> moves{};
    std::vector<std::string> forfeits{};
};

/// Plays the `index`th opening of the plan with both colours.
PairResult play_pair(const Players& players, const MatchPlan& plan, int index);

/// Reports its progress and its result to `log`.
Results play_match(const Players& players, const MatchPlan& plan, std::ostream& log);

}  // namespace gomoku::lab
