#pragma once

#include "gomoku/gui/game/game_commands.hpp"

namespace gomoku::gui {

/// Both players as they stand in the position on show: one above the other, or side by side in a tall window.
Node player_cards(const GameView& view, GameCommands& commands, const Stage& stage);

/// The rules in force, and whether the game is rated.
Node game_terms(const GameView& view);

/// How the computer's level plays, and the rules in force.
Node about_the_game(const GameView& view);

}  // namespace gomoku::gui
