#pragma once

#include "gomoku/engine/aligned_array.hpp"
#include "gomoku/engine/estimate.hpp"
#include "gomoku/engine/kernels.hpp"
#include "gomoku/engine/position.hpp"

namespace gomoku::engine {

/// Runs a network on a position, and on the lines of play that start from it.
class Evaluator {
  public:
    /// No line may be longer than `most_plies`.
    explicit Evaluator(const Position& start, int most_plies = 0,
                       const Network& network = Network::built_in(),
                       const Kernels& kernels = available_kernels().front());

    /// Follows the stone on `played`, which needs the position before it to have been followed. Nothing need
    /// be done when a stone is taken back. The work is put off until something is asked.
    void update(const Position& position, Cell played);

    Estimate estimate(const Position& position);
    /// Writes the policy of each of `moves`.
    void policy(const Position& position, const Cells& moves, Policies& policies);
    /// See `chances_of`.
    Score drawishness(const Position& position);

  private:
    /// The stone that led to a position.
    struct Step {
        Cell played;
        std::array<LineChange, kStar.size()> changes;
        std::size_t change_count;
        bool has_hidden_layers;
    };

    /// With its hidden layers.
    const EvalState& state_of(const Position& position);
    void catch_up(std::size_t ply);
    void add_point(Cell cell, const LineCodes& codes);
    Activations activations() const { return {rows_.get(), windows_.get()}; }
    std::size_t ply_of(const Position& position) const {
        return static_cast<std::size_t>(free_at_start_ - position.free_count());
    }

    const Network* network_;
    const Kernels* kernels_;
    int free_at_start_;
    int size_;
    std::size_t plies_done_ = 0;
    /// The most that a line can have.
    std::size_t plies_;
    AlignedArray<Step> steps_;
    AlignedArray<EvalState> states_;
    AlignedArray<Row> rows_;
    AlignedArray<Window> windows_;
};

}  // namespace gomoku::engine
