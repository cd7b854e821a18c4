#pragma once

#include <stop_token>
#include <vector>

#include "gomoku/engine/engine.hpp"

namespace gomoku::bots {

/// The moves near the stones, with one of each set of symmetric ones.
std::vector<Point> different_moves(const Game& game);

/// Like a search, but its lines are those that leave the game most even, the most even first. It needs a
/// time limit or a stop request. Any legal move is tried, since an even one may be far away. A
/// score of `target` counts as even.
engine::Report even_moves(const Game& game, engine::Engine& engine, const engine::Limits& limits,
                          const std::stop_token& stop = {}, const engine::ReportListener& progress = {},
                          engine::Score target = 0);

}  // namespace gomoku::bots
