#pragma once

#include "gomoku/gui/game/game_view.hpp"

namespace gomoku::gui {

/// Hands what the assistant has found to the view's lines.
void update_lines(GameView& view, Milliseconds elapsed);

bool shows_analysis(const GameView& view);

/// What that needs, however many lines there are just now.
double analysis_height(const GameView& view, const Viewport& viewport, const EngineLines::RowShape& shape);

/// The chances, the engine's state and its lines. In a cramped place, the lines come before the choice of
/// aim.
Node analysis_view(GameView& view, const Viewport& viewport, const EngineLines::RowShape& shape,
                   bool is_cramped);

}  // namespace gomoku::gui
