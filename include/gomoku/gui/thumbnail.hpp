#pragma once

#include "gomoku/gui/vocabulary.hpp"
#include "gomoku/rules/board.hpp"

namespace gomoku::gui {

/// A small square picture of the part of a board where the stones are.
Node thumbnail(Board board, double side);

/// A stone for a panel, where a black one needs a rim to be seen.
Node stone_icon(Colour colour, double diameter);

}  // namespace gomoku::gui
