#pragma once

#include "gomoku/engine/kernels.hpp"
#include "gomoku/engine/score.hpp"

namespace gomoku::engine {

/// A move's policy is the logarithm of how likely it is to be best, in these units.
inline constexpr int kPolicyPerLogit = 64;

/// What the network holds about one position.
struct EvalState {
    Accumulator accumulator;
    std::array<std::int16_t, kHiddenSize> hidden;
};

/// Runs a network on positions.
class Evaluator {
  public:
    explicit Evaluator(const Network& network = Network::built_in(),
                       const Kernels& kernels = available_kernels().front())
        : network_(&network), kernels_(&kernels) {}

    /// Fills the accumulator from nothing.
    void refresh(const Position& position, EvalState& eval) const;
    /// Fills the accumulator from that of the position before the stone on `played`.
    void update(const Position& position, Cell played, const EvalState& before, EvalState& eval) const;

    /// Needs the accumulator.
    Score score(const Position& position, EvalState& eval) const;
    /// Writes the policy of each of `moves`. Needs `score` to have run.
    void policy(const Position& position, const EvalState& eval, const Cells& moves, int* policies) const;

    /// `refresh`, `score` and `policy` in one, for a position outside a search.
    Score evaluate(const Position& position, const Cells& moves, int* policies) const;

  private:
    const Network* network_;
    const Kernels* kernels_;
};

}  // namespace gomoku::engine
