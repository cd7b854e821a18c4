#pragma once

#include "gomoku/coach/puzzle.hpp"
#include "gomoku/gui/vocabulary.hpp"

namespace gomoku::gui {

/// Lists for the motif, the rule and the difficulty. `filter` must outlive the node.
Node puzzle_filter_form(coach::PuzzleFilter& filter, std::string any_difficulty, double row_height);

/// How many built-in puzzles fit, or what to try if none does.
Node puzzle_stock(std::size_t count);

}  // namespace gomoku::gui
