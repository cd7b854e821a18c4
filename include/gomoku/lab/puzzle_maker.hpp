#pragma once

#include <ostream>
#include <vector>

#include "gomoku/coach/puzzle.hpp"

namespace gomoku::lab {

/// Finds puzzles of every length in fresh self-play games, one from each game, and proves each
/// with the solver. They come easiest first.
std::vector<coach::Puzzle> make_puzzles(int wins_per_length, int defences, int threads, std::ostream& log);

}  // namespace gomoku::lab
