#pragma once

#include <optional>
#include <stop_token>

#include "gomoku/base/random.hpp"
#include "gomoku/engine/engine.hpp"
#include "gomoku/rules/match.hpp"

namespace gomoku::bots {

/// What one action of an opening may cost. At least one limit must be given.
struct Effort {
    std::optional<std::uint64_t> nodes{};
    std::optional<Milliseconds> time{};
    /// Each judgement is off by up to this much, either way.
    engine::Score error = 0;
};

Effort effort_at_level(int level, const engine::TimeBudget& budget, const Board& board);

/// What the computer does when `match`, which is in its opening, asks it.
/// Several only where fifth moves are offered, and then in board order: any other would tell White which to
/// keep.
std::vector<Action> opening_actions(const Match& match, engine::Engine& engine, const Effort& effort,
                                    Random& random, const std::stop_token& stop = {});

/// What `match` is worth to `player`, if both make the rest of its opening well.
engine::Score standing_of(Player player, const Match& match, engine::Engine& engine, const Effort& effort,
                          const std::stop_token& stop = {});

/// The best of those actions, as advice to a player.
Action best_opening_action(const Match& match, engine::Engine& engine, const Effort& effort, Random& random,
                           const std::stop_token& stop = {});

}  // namespace gomoku::bots
