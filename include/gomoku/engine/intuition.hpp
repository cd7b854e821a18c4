#pragma once

#include <vector>

#include "gomoku/engine/move_order.hpp"

namespace gomoku::engine {

/// The network's ratings of `moves` without any search, best first.
std::vector<MoveQueue::Rated> at_first_sight(const Position& position, const Cells& moves);

/// Every legal move, in that order.
std::vector<Point> likeliest_first(const Game& game);

}  // namespace gomoku::engine
