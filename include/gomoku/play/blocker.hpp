#pragma once

#include "gomoku/play/brain.hpp"
#include "gomoku/rules/random.hpp"

namespace gomoku::play {

/// The simplest opponent: it plays on a free end of the other side's longest chain.
class Blocker : public Brain {
  public:
    explicit Blocker(std::uint64_t seed) : random_(seed) {}

    Move choose(const Game& game, const engine::Allowance& allowance, const std::stop_token& stop) override;

  private:
    Random random_;
};

}  // namespace gomoku::play
