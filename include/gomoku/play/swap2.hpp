#pragma once

#include <optional>
#include <stop_token>
#include <vector>

#include "gomoku/engine/engine.hpp"
#include "gomoku/rules/random.hpp"

namespace gomoku::play {

/// Where a game stands in the Swap2 opening. Any other game is in `Play` from the start.
enum class Phase : std::uint8_t {
    PlaceThree,   ///< The opener places black, white, black.
    FirstChoice,  ///< The other player takes a colour, or adds two stones.
    PlaceTwo,
    LastChoice,  ///< The opener takes a colour.
    Play,
};

enum class Choice : std::uint8_t { TakeBlack, TakeWhite, AddTwo };

/// The next `count` stones, which leave the position as even as the limits let the engine find.
std::vector<Point> even_stones(Game game, int count, engine::Engine& engine, const engine::Limits& limits,
                               Random& random, const std::stop_token& stop);

/// The choice for a player who finds White, to move, standing at `score`.
Choice choice_for(engine::Score score, bool may_add_two);

}  // namespace gomoku::play
