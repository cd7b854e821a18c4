#pragma once

#include <memory>

#include "gomoku/engine/kernels.hpp"
#include "gomoku/engine/position.hpp"
#include "gomoku/engine/score.hpp"

namespace gomoku::engine {

/// What the network makes of a position, for the side to move.
struct Estimate {
    Score score;
    /// How far below and above `score` a short search ends, one time in six each.
    Score fall;
    Score rise;
    /// The policy's entropy, in the policy's units: 0 where one move is obvious.
    int breadth;
};

/// Runs a network on a position, and on the lines of play that start from it.
class Evaluator {
  public:
    /// No line may be longer than `most_plies`.
    explicit Evaluator(const Position& start, int most_plies = 0,
                       const Network& network = Network::built_in(),
                       const Kernels& kernels = available_kernels().front());

    /// Follows the stone on `played`, which needs the position before it to have been followed. Nothing need
    /// be done when a stone is taken back.
    void update(const Position& position, Cell played);

    Estimate estimate(const Position& position);
    /// Writes the policy of each of `moves`. Needs `estimate` to have run on the position.
    void policy(const Position& position, const Cells& moves, Policies& policies) const;

  private:
    std::size_t ply_of(const Position& position) const {
        return static_cast<std::size_t>(free_at_start_ - position.free_count());
    }

    const Network* network_;
    const Kernels* kernels_;
    int free_at_start_;
    // Not vectors, which would clear far more than a short search ever reaches.
    std::unique_ptr<EvalState[]> states_;  // NOLINT(*-c-arrays)
    std::unique_ptr<Row[]> sums_;          // NOLINT(*-c-arrays)
};

}  // namespace gomoku::engine
