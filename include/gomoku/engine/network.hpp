#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <span>
#include <stdexcept>
#include <string>
#include <string_view>
#include <vector>

#include "gomoku/engine/line_code.hpp"
#include "gomoku/rules/board.hpp"
#include "gomoku/rules/rule.hpp"

namespace gomoku::engine {

/// Channels in one side's view of a point. A row holds both views, with Black's and White's of each channel
/// side by side.
inline constexpr std::size_t kChannels = 48;
inline constexpr std::size_t kRowSize = 2 * kChannels;
/// A 3x3 convolution mixes each point's channels with its neighbours', into this many. Channels that lie this
/// far apart go into the same one.
inline constexpr std::size_t kMixedChannels = 16;
inline constexpr std::size_t kWindowSize = 2 * kMixedChannels;
/// A point's row, and then its window.
inline constexpr std::size_t kFeatureCount = kRowSize + kWindowSize;
/// Units in the hidden layers.
inline constexpr std::size_t kFirstSize = 64;
inline constexpr std::size_t kSecondSize = 32;
inline constexpr std::size_t kHiddenSize = kFirstSize + kSecondSize;
/// One for each field of an Estimate, and then one for draws. They read both hidden layers.
inline constexpr std::size_t kSearchHeadCount = 4;
inline constexpr std::size_t kDrawHead = kSearchHeadCount;
inline constexpr std::size_t kHeadCount = kDrawHead + 1;

/// Freestyle, standard, each colour under Renju, Caro and Omok have their own hidden bias.
inline constexpr std::size_t kContextCount = 6;

constexpr std::size_t context_of(Rule rule, Colour to_move) {
    switch (rule) {
        case Rule::Freestyle: return 0;
        case Rule::Standard: return 1;
        case Rule::Omok: return 5;
        case Rule::Renju: return to_move == Colour::Black ? 2 : 3;
        case Rule::Caro:
        case Rule::LongCaro: return 4;
    }
    throw std::logic_error("no such rule");
}

// Fixed-point scales, and the bounds that keep every sum within its integer type.
inline constexpr int kEmbeddingScale = 64;
inline constexpr int kEmbeddingBound = 120;
/// A filter's weights are small integers, so that a window can follow its points' changes with no rounding.
inline constexpr int kFilterShift = 5;
/// For the sizes of all the weights of one mixed channel together.
inline constexpr int kFilterBound = 60;
inline constexpr int kAccumulatorShift = 1;
inline constexpr int kActivationScale = 256;
inline constexpr int kActivationBound = 4095;
inline constexpr int kWeightShift = 10;
inline constexpr int kWeightBound = 2047;
inline constexpr int kBiasBound = (kActivationBound + 1) << kWeightShift;

/// A move's policy is the logarithm of how likely it is to be best, in these units.
inline constexpr int kPolicyPerLogit = 64;
inline constexpr int kPolicyShift = 8;
inline constexpr int kPolicyBound = 16'000;
static_assert(kEmbeddingScale * kActivationScale >> kPolicyShift == kPolicyPerLogit);

/// What the network holds about a line code. Bytes keep more of the table in the cache.
struct alignas(32) Embedding {
    std::array<std::int8_t, kRowSize> channels;
};

/// The sum of a point's four.
struct alignas(64) Row {
    std::array<std::int16_t, kRowSize> channels;
};

/// What it holds about the 3x3 square round a point.
struct alignas(64) Window {
    std::array<std::int16_t, kWindowSize> channels;
};

/// A filter has one weight for the centre, and one for the eight points round it.
inline constexpr std::size_t kFilterWeights = 2;

constexpr std::size_t filter_weight(Point from_centre) {
    return from_centre == Point{0, 0} ? 0 : 1;
}

/// A channel as the next layer sees it.
constexpr int activation(const Row& row, std::size_t channel) {
    return std::max<int>(row.channels[channel], 0);
}

constexpr int activation(const Window& window, std::size_t channel) {
    return std::max<int>(window.channels[channel], 0) >> kFilterShift;
}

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
    std::vector<Embedding> embeddings = std::vector<Embedding>(kLineCodeCount);
    std::array<Row, kFilterWeights> filters{};
    Window filter_bias{};
    Dense<kFeatureCount, kFirstSize> first;
    Dense<kFirstSize, kSecondSize> second;
    Dense<kSecondSize, kFeatureCount> policy;
    alignas(64) std::array<std::array<std::int16_t, kHiddenSize>, kHeadCount> heads{};
    std::array<std::array<std::int32_t, kFirstSize>, kContextCount> first_bias{};
    std::array<std::int32_t, kSecondSize> second_bias{};
    std::array<std::int32_t, kFeatureCount> policy_bias{};
    std::array<std::int32_t, kHeadCount> head_bias{};

    /// The weights built into the program.
    static const Network& built_in();

    /// Reads what trainer/weights.py writes. Throws Error for another shape, or a number beyond its bound.
    static Network from_bytes(std::string_view bytes);
};

/// The contents of assets/network.bin; the build generates the definition.
std::string_view built_in_weights();

}  // namespace gomoku::engine
