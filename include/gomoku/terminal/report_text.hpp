#pragma once

#include <string>

#include "gomoku/engine/engine.hpp"

namespace gomoku::terminal {

/// "depth 12 score +85 nodes 40312 time 20 line h8 i9", in tournament notation. A five that is seen is
/// written as "win in 3" or "loss in 3", in the winner's moves.
std::string report_text(const engine::Report& report, const engine::Line& line, int size);

}  // namespace gomoku::terminal
