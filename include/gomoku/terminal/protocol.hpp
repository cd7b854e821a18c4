#pragma once

#include "gomoku/terminal/console.hpp"

namespace gomoku::terminal {

/// Runs `pbrain-gomoku` until END or the end of input. It keeps reading while the brain thinks, so that
/// YXSTOP and END act at once.
void run_protocol(const Console& console);

}  // namespace gomoku::terminal
