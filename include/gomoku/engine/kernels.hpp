#pragma once

#include <span>
#include <string_view>
#include <vector>

#include "gomoku/engine/cell.hpp"
#include "gomoku/engine/network.hpp"
#include "gomoku/engine/star.hpp"

namespace gomoku::engine {

/// The activations of all free points added up, and those of all windows.
struct alignas(64) Accumulator {
    std::array<std::int32_t, kFeatureCount> sums;
};

using Heads = std::array<std::int32_t, kSearchHeadCount>;

/// What the network holds about one position.
struct EvalState {
    Accumulator accumulator;
    alignas(64) std::array<std::int16_t, kHiddenSize> hidden;
    Heads heads;
    /// Where each free point's sum of four rows lies, and each point's window. A move writes new ones and
    /// leaves the old, so that taking it back costs nothing.
    alignas(64) PerCell<std::uint16_t> row_places;
    PerCell<std::uint16_t> window_places;
};

/// What the places in an EvalState count from.
struct Activations {
    Row* rows;
    Window* windows;
};

/// A free point whose line code changed in one direction.
struct LineChange {
    std::uint16_t cell;
    std::uint16_t spoke;  ///< Its place in kStar.
    LineCode before;
    LineCode after;
};

/// A stone that has been played.
struct Update {
    Cell taken;
    std::span<const LineChange> changes;
    /// Where the new rows and windows go.
    std::size_t row_place;
    std::size_t window_place;
};

/// Policies are worked out this many at a time, so their array needs room for the last group.
inline constexpr int kPolicyGroup = 4;
using Policies = Table<std::int32_t, kMostPoints + kPolicyGroup>;

/// The network's inner loops for one instruction set. Every set gives the same bits. The dense layers take
/// the mover's view of each channel first.
struct Kernels {
    std::string_view name;

    void (*update)(const Network& network, const Update& update, Activations activations, EvalState& state);
    /// Fills the hidden layers and the heads.
    void (*heads)(const Network& network, std::size_t context, Colour mover, EvalState& state);
    void (*policies)(const Network& network, Colour mover, const EvalState& state, Activations activations,
                     const Cells& cells, Policies& policies);
};

/// One head, from the hidden layers.
std::int32_t head_of(const Network& network, const EvalState& state, std::size_t head);

/// Plain loops: the definition that the vector code is held against.
const Kernels& scalar_kernels();

/// Every set that this machine can run, fastest first and the scalar one last.
const std::vector<Kernels>& available_kernels();

}  // namespace gomoku::engine
