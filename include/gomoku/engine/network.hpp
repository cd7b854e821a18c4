#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <stdexcept>
#include <string>
#include <string_view>
#include <vector>

#include "gomoku/engine/line_code.hpp"
#include "gomoku/rules/rule.hpp"

namespace gomoku::engine {

/// Channels in one side's view of a point. Both views together make a row.
inline constexpr std::size_t kChannels = 32;
inline constexpr std::size_t kRowSize = 2 * kChannels;
/// Units in each of the two hidden layers.
inline constexpr std::size_t kHiddenSize = 32;
/// One for each field of an Estimate. They read both hidden layers.
inline constexpr std::size_t kHeadCount = 4;

/// Freestyle, standard, each colour under Renju, and Caro have their own hidden bias.
inline constexpr std::size_t kContextCount = 5;

constexpr std::size_t context_of(Rule rule, Colour to_move) {
    switch (rule) {
        case Rule::Freestyle: return 0;
        case Rule::Standard: return 1;
        case Rule::Renju: return to_move == Colour::Black ? 2 : 3;
        case Rule::Caro:
        case Rule::LongCaro: return 4;
    }
    throw std::logic_error("no such rule");
}

// Fixed-point scales, and the bounds that keep every sum within its integer type.
inline constexpr int kEmbeddingScale = 128;
inline constexpr int kEmbeddingBound = 240;
inline constexpr int kAccumulatorShift = 2;
inline constexpr int kActivationScale = 256;
inline constexpr int kActivationBound = 8191;
inline constexpr int kWeightShift = 10;
inline constexpr int kWeightBound = 2047;
inline constexpr int kBiasBound = (kActivationBound + 1) << kWeightShift;

/// A move's policy is the logarithm of how likely it is to be best, in these units.
inline constexpr int kPolicyPerLogit = 64;
inline constexpr int kPolicyShift = 9;
inline constexpr int kPolicyBound = 16'000;
static_assert(kEmbeddingScale * kActivationScale >> kPolicyShift == kPolicyPerLogit);

/// Black's view of a line code or a point, then White's.
struct alignas(64) Row {
    std::array<std::int16_t, kRowSize> channels;
};

/// A dense layer. Weights are stored by pairs of inputs, which is how vector units multiply them.
template <std::size_t Inputs, std::size_t Outputs>
struct Dense {
    alignas(64) std::array<std::int16_t, Inputs * Outputs> weights{};

    static constexpr std::size_t index(std::size_t input, std::size_t output) {
        return (input / 2 * Outputs + output) * 2 + input % 2;
    }
};

/// The learned evaluation; docs/engine.md describes its shape.
struct Network {
    std::vector<Row> rows = std::vector<Row>(kLineCodeCount);
    Dense<kRowSize, kHiddenSize> first;
    Dense<kHiddenSize, kHiddenSize> second;
    Dense<kHiddenSize, kRowSize> policy;
    alignas(64) std::array<std::array<std::int16_t, 2 * kHiddenSize>, kHeadCount> heads{};
    std::array<std::array<std::int32_t, kHiddenSize>, kContextCount> first_bias{};
    std::array<std::int32_t, kHiddenSize> second_bias{};
    std::array<std::int32_t, kRowSize> policy_bias{};
    std::array<std::int32_t, kHeadCount> head_bias{};

    /// The weights built into the program.
    static const Network& built_in();

    /// Reads what trainer/weights.py writes. Throws Error for another shape, or a number beyond its bound.
    static Network from_bytes(std::string_view bytes);
};

/// The contents of assets/network.bin; the build generates the definition.
std::string_view built_in_weights();

}  // namespace gomoku::engine
