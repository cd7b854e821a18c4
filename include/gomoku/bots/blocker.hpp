#pragma once

#include "gomoku/base/random.hpp"
#include "gomoku/bots/bot.hpp"

namespace gomoku::bots {

/// The simplest opponent: it plays on a free end of the other side's longest chain.
class Blocker : public Bot {
  public:
    explicit Blocker(std::uint64_t seed) : random_(seed) {}

    Move choose(const Game& game, const engine::TimeBudget& budget, const std::stop_token& stop) override;

  private:
    Random random_;
};

}  // namespace gomoku::bots
