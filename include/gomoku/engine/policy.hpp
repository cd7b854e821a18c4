#pragma once

#include <vector>

#include "gomoku/engine/move_order.hpp"

namespace gomoku::engine {

/// The network's policies of `moves` without any search, best first.
std::vector<MovePicker::Scored> policy_order(const Position& position, const Cells& moves);

/// Every legal move, in that order.
std::vector<Point> likeliest_first(const Game& game);

}  // namespace gomoku::engine
