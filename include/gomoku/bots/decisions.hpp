#pragma once

#include <stop_token>

#include "gomoku/engine/engine.hpp"

namespace gomoku::bots {

// What the computer decides besides its opening and its moves.

/// Whether the engine finds `colour` clearly ahead.
bool stands_better(const Game& game, Colour colour, const std::stop_token& stop = {});

/// Whether the solver proves that the side to move loses, and so soon that the winner must have seen how.
bool is_past_hope(const Game& game, const std::stop_token& stop = {});

/// Whether `colour` agrees to a draw: no five is possible any more, or a long game has come out even.
bool accepts_draw(const Game& game, Colour colour, const std::stop_token& stop = {});

}  // namespace gomoku::bots
