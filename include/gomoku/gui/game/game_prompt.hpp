#pragma once

#include "gomoku/gui/game/game_view.hpp"
#include "gomoku/gui/page.hpp"

namespace gomoku::gui {

/// The comment on show, and whatever the player is being asked or told just now, from the top of `panel`.
void add_game_prompt(Page& page, Box& panel, GameView& view, const Callback& review);

}  // namespace gomoku::gui
