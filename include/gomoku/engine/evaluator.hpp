#pragma once

#include "gomoku/engine/kernels.hpp"
#include "gomoku/engine/score.hpp"

namespace gomoku::engine {

/// Move ratings are logarithms of how likely a move is to be best, in these units.
inline constexpr int kRatingPerLogit = 64;

/// What the network holds about one position.
struct Appraisal {
    Pool pool;
    std::array<std::int16_t, kHiddenSize> hidden;
};

/// Runs a network on positions.
class Evaluator {
  public:
    explicit Evaluator(const Network& network = Network::built_in(),
                       const Kernels& kernels = available_kernels().front())
        : network_(&network), kernels_(&kernels) {}

    /// Fills the pool from nothing.
    void start(const Position& position, Appraisal& appraisal) const;
    /// Fills the pool from that of the position before the stone on `played`.
    void follow(const Position& position, Cell played, const Appraisal& before, Appraisal& appraisal) const;

    /// Needs the pool.
    Score score(const Position& position, Appraisal& appraisal) const;
    /// Writes a rating for each of `moves`. Needs `score` to have run.
    void rate(const Position& position, const Appraisal& appraisal, const Cells& moves, int* ratings) const;

    /// `start`, `score` and `rate` in one, for a position outside a search.
    Score glance(const Position& position, const Cells& moves, int* ratings) const;

  private:
    const Network* network_;
    const Kernels* kernels_;
};

}  // namespace gomoku::engine
