#pragma once

#include "gomoku/gui/board_view.hpp"
#include "gomoku/gui/game/game_view.hpp"

namespace gomoku::gui {

/// The position on show with all that is marked on it, and the banner of its result. A click places a stone.
void add_game_board(Page& page, Box room, GameView& view, BoardView& board);

}  // namespace gomoku::gui
