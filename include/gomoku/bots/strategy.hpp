#pragma once

#include <string_view>
#include <vector>

#include "gomoku/rules/game.hpp"

namespace gomoku::bots {

// Black's proved win from the empty board of the classic game. It holds only the quiet moves, and the solver
// finds the rest. docs/proofs.md gives the format.

/// A point as one byte.
constexpr unsigned strategy_byte(Point point) {
    return static_cast<unsigned>(point.row * kClassicSize + point.column);
}
/// Added to an answer's number of moves if the place of its own node follows.
inline constexpr unsigned kStrategyGoesOn = 0x80;

/// One way to win, with Black to move.
struct StrategyWin {
    /// Against the longest defence. It is empty if a series of threats wins.
    std::vector<Point> line;
    /// The most that Black needs, the five included.
    int moves = 0;
};

struct StrategyAdvice {
    /// Empty unless Black is to move, and has kept to the strategy.
    std::vector<StrategyWin> wins{};
    /// The game has come to where the solver takes over, now or earlier.
    bool is_for_the_solver = false;
};

/// assets/strategy.bin. A browser fetches it in a worker when it is first needed, and has none if that fails.
std::string_view built_in_strategy();

/// Whether the game began as the strategy does, so that it is worth loading.
bool may_follow_strategy(const Game& game);

StrategyAdvice follow_strategy(std::string_view strategy, const Game& game);

}  // namespace gomoku::bots
