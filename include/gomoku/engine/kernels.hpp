#pragma once

#include <span>
#include <string_view>
#include <vector>

#include "gomoku/engine/network.hpp"
#include "gomoku/engine/position.hpp"

namespace gomoku::engine {

/// The activations of all free points added up: Black's view, then White's.
struct alignas(64) Accumulator {
    std::array<std::int32_t, kRowSize> sums;
};

/// A free point whose line code changed in one direction.
struct LineChange {
    std::array<LineCode, 3> others;
    LineCode before;
    LineCode after;
};

/// The network's inner loops for one instruction set. Every set gives the same bits.
struct Kernels {
    std::string_view name;

    /// `after` is `before` with the `changes` made and the point with the line codes `taken` left out.
    void (*update)(const Network& network, const Accumulator& before, std::span<const LineChange> changes,
                   const LineCodes& taken, Accumulator& after);
    /// Adds the products of the inputs with a Dense layer's weights to `sums`.
    void (*hidden)(const std::int16_t* weights, const std::int16_t* inputs, std::int32_t* sums);
    void (*policy_head)(const std::int16_t* weights, const std::int16_t* inputs, std::int32_t* sums);
    /// Each cell's activations times `weights`.
    void (*move_policies)(const Network& network, const Position& position, const Cells& cells,
                          const std::int16_t* weights, std::int32_t* policies);
};

/// Plain loops: the definition that the vector code is held against.
const Kernels& scalar_kernels();

/// Every set that this machine can run, fastest first and the scalar one last.
const std::vector<Kernels>& available_kernels();

}  // namespace gomoku::engine
