#pragma once

#include "gomoku/coach/debriefing.hpp"
#include "gomoku/play/game_session.hpp"
#include "gomoku/rules/notation.hpp"

namespace gomoku::gui {

/// The reviewed game, with a comment on each error and its lines as variations. The review must be ready.
records::Record annotated_game(const coach::Debriefing& debriefing, const Namer& namer);

/// Adds those comments and variations to the game that was reviewed, where it lacks them.
void annotate_game(play::GameSession& game, const records::Record& annotated);

}  // namespace gomoku::gui
