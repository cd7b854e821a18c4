#pragma once

#include <string>

namespace gomoku::lab {

/// Proves that Black wins the classic game, checks the proof, and returns its quiet moves as
/// assets/strategy.bin holds them. Throws Error.
std::string make_strategy(int threads);

}  // namespace gomoku::lab
