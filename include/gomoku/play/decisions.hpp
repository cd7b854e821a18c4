#pragma once

#include <stop_token>
#include <vector>

#include "gomoku/engine/engine.hpp"
#include "gomoku/rules/action.hpp"
#include "gomoku/rules/random.hpp"

namespace gomoku::play {

// What the computer decides besides its ordinary moves.

/// The next `count` stones, which leave the position as even as the limits let the engine find.
std::vector<Point> even_stones(Game game, int count, engine::Engine& engine, const engine::Limits& limits,
                               Random& random, const std::stop_token& stop);

/// The choice of colour for a player who finds White standing at `score`.
Choice choice_for(engine::Score score, bool may_defer);

/// Whether the engine finds `colour` clearly ahead.
bool stands_better(const Game& game, Colour colour, const std::stop_token& stop = {});

/// Whether the solver proves that the side to move loses, and so soon that the winner must have seen how.
bool is_past_hope(const Game& game, const std::stop_token& stop = {});

/// Whether `colour` agrees to a draw: no five is possible any more, or a long game has come out even.
bool accepts_draw(const Game& game, Colour colour, const std::stop_token& stop = {});

}  // namespace gomoku::play
