#pragma once

#include <span>
#include <string_view>
#include <vector>

#include "gomoku/engine/cell.hpp"
#include "gomoku/engine/network.hpp"

namespace gomoku::engine {

/// The activations of all free points added up: Black's view, then White's.
struct alignas(64) Accumulator {
    std::array<std::int32_t, kRowSize> sums;
};

/// What the network holds about one position.
struct EvalState {
    Accumulator accumulator;
    alignas(64) std::array<std::int16_t, 2 * kHiddenSize> hidden;
    /// Where each free point's sum of four rows lies. A move writes new sums and leaves the old ones, so that
    /// taking it back costs nothing.
    alignas(64) PerCell<std::uint16_t> places;
};

/// A free point whose line code changed in one direction.
struct LineChange {
    std::uint16_t cell;
    LineCode before;
    LineCode after;
};

using Heads = std::array<std::int32_t, kHeadCount>;

/// Policies are worked out this many at a time, so their array needs room for the last group.
inline constexpr int kPolicyGroup = 4;
using Policies = Table<std::int32_t, kMostPoints + kPolicyGroup>;

/// The network's inner loops for one instruction set. Every set gives the same bits. `own_view` is where the
/// view of the side to move starts in a row; the dense layers take that view first.
struct Kernels {
    std::string_view name;

    /// Makes the `changes` in `state` and leaves out the point `taken`. New sums go to `place` and onwards.
    void (*update)(const Network& network, std::span<const LineChange> changes, Cell taken, Row* sums,
                   std::size_t place, EvalState& state);
    /// Fills the hidden layers.
    Heads (*heads)(const Network& network, std::size_t context, std::size_t own_view, EvalState& state);
    void (*policies)(const Network& network, std::size_t own_view, const EvalState& state, const Row* sums,
                     const Cells& cells, Policies& policies);
};

/// Plain loops: the definition that the vector code is held against.
const Kernels& scalar_kernels();

/// Every set that this machine can run, fastest first and the scalar one last.
const std::vector<Kernels>& available_kernels();

}  // namespace gomoku::engine
