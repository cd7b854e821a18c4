#pragma once

#include "gomoku/gui/board_picture.hpp"
#include "gomoku/gui/game/game_view.hpp"

namespace gomoku::gui {

/// The hint; or the best moves with their win chances; or the whole line of the one that is `pointed` at.
void mark_analysis(BoardPicture& picture, const GameView& view, Move pointed);

/// The evaluation bar and the best line; absent unless analysis is on.
Node analysis_view(GameView& view);

}  // namespace gomoku::gui
