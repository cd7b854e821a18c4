#pragma once

#include <string>
#include <vector>

#include "gomoku/analysis/findings.hpp"
#include "gomoku/gui/board_picture.hpp"

namespace gomoku::gui {

// Every legal move holds, loses or is unsettled. The commonest of the three goes unmarked, so that the
// exceptions stand out.

void mark_move_map(BoardPicture& picture, const std::vector<analysis::Candidate>& moves, Colour mover);

/// How many there are of each, and what an unmarked point means.
std::string move_map_legend(const std::vector<analysis::Candidate>& moves, Colour mover);

void keep_exceptions(std::vector<analysis::Candidate>& moves, Colour mover);

}  // namespace gomoku::gui
