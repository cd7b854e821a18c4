#pragma once

#include "gomoku/gui/board_picture.hpp"
#include "gomoku/gui/game/game_view.hpp"
#include "gomoku/gui/page.hpp"

namespace gomoku::gui {

/// The hint; or the best moves with their win chances; or the whole line of the one that is `hovered`.
void mark_analysis(BoardPicture& picture, const GameView& view, Move hovered);

/// The evaluation bar and the best line, from the top of `panel`, while analysis is on.
void add_analysis(Page& page, Box& panel, const GameView& view);

}  // namespace gomoku::gui
