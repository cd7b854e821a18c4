#pragma once

#include "gomoku/gui/game/game_commands.hpp"

namespace gomoku::gui {

/// Whatever the player is being asked or told just now, with the analysis and the comment on show. It
/// scrolls within whatever room it is given, so that nothing around it moves. `age` drives the thinking dots.
Node game_prompt(GameView& view, GameCommands& commands, const Stage& stage, Milliseconds age,
                 Node analysis = {});

/// Whether that is a question which must be answered before the game goes on.
bool has_question(const GameView& view);

}  // namespace gomoku::gui
