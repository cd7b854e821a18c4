#pragma once

#include "gomoku/gui/game/game_view.hpp"
#include "gomoku/gui/page.hpp"

namespace gomoku::gui {

/// The rules in force and both players, as they stand in the position on show, from the top of `panel`.
/// `age` drives the thinking dots.
void add_player_cards(Page& page, Box& panel, const GameView& view, Milliseconds age);

}  // namespace gomoku::gui
