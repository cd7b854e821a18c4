#pragma once

#include "gomoku/gui/board_view.hpp"
#include "gomoku/gui/game/game_view.hpp"

namespace gomoku::gui {

/// The position on show with all that is marked on it. Choosing a point places a stone.
Node game_board(GameView& view, BoardView& board);

}  // namespace gomoku::gui
