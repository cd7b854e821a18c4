#pragma once

#include <optional>

#include "gomoku/engine/engine.hpp"

namespace gomoku::engine {

/// The time that a player has for one move.
struct TimeBudget {
    std::optional<Milliseconds> for_move{};
    std::optional<Milliseconds> on_clock{};
    Milliseconds increment{};
};

/// Limits that keep within the budget, with a reserve for the answer to arrive.
Limits limits_for(const TimeBudget& budget, const Board& board);

}  // namespace gomoku::engine
