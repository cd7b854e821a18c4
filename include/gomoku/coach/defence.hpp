#pragma once

#include "gomoku/engine/engine.hpp"

namespace gomoku::coach {

/// A four seldom does more than put a loss off. The order is otherwise kept.
void put_fours_last(const Game& game, std::vector<Point>& moves);

// Below, a position counts as held if the solver finds no win for the opponent within `limits`.

/// The opponent's quickest win after the legal `move`. Their forced block of a four is not counted against
/// the limits, or any four would seem to hold.
engine::Solution refutation_of(const Game& game, Point move, engine::SolverLimits limits);

/// The opponent's quickest win if the side to move passed.
engine::Solution threat_in(const Game& game, const engine::SolverLimits& limits);

/// Whether the legal `move` holds. A four does so only if a defence follows it.
bool holds(const Game& game, Point move, const engine::SolverLimits& limits);

/// The most natural move that holds, and a four only if no other is found.
Move find_defence(const Game& game, const engine::SolverLimits& limits);

}  // namespace gomoku::coach
