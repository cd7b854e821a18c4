#pragma once

#include <memory>
#include <stop_token>

#include "gomoku/engine/engine.hpp"
#include "gomoku/rules/options.hpp"

namespace gomoku::bots {

/// Something that chooses moves.
class Bot {
  public:
    virtual ~Bot() = default;

    /// A move in a game that goes on: a pass only if no move is legal, anything after a stop request.
    /// Throws Error if an outside engine fails.
    virtual Move choose(const Game& game, const engine::TimeBudget& budget, const std::stop_token& stop) = 0;
};

/// The bot for a seat that is not human.
std::unique_ptr<Bot> make_bot(const Seat& seat, std::uint64_t seed);

}  // namespace gomoku::bots
