#include "gomoku/engine/network.hpp"

#include <algorithm>
#include <cstdlib>

#include <fmt/format.h>

#include "gomoku/base/error.hpp"

namespace gomoku::engine {

namespace {

constexpr const char* kTooLarge = "a number in the network file is too large";

class WeightsReader {
  public:
    explicit WeightsReader(std::string_view bytes) : bytes_(bytes) {}

    void expect(std::string_view text, const std::string& complaint) {
        if (!bytes_.starts_with(text)) throw Error(complaint);
        bytes_.remove_prefix(text.size());
    }

    template <class Integer>
    void read(Integer& number, int bound) {
        if (bytes_.size() < sizeof number) throw Error("the network file is cut short");
        std::uint32_t bits = 0;
        for (std::size_t i = 0; i < sizeof number; ++i)
            bits |= std::uint32_t{static_cast<unsigned char>(bytes_[i])} << (8 * i);
        number = static_cast<Integer>(bits);
        if (number < -bound || number > bound) throw Error(kTooLarge);
        bytes_.remove_prefix(sizeof number);
    }

    template <class Item, std::size_t Count>
    void read(std::array<Item, Count>& items, int bound) {
        for (Item& item : items) read(item, bound);
    }

    template <std::size_t Inputs, std::size_t Outputs>
    void read(Dense<Inputs, Outputs>& layer, int bound) {
        for (std::size_t output = 0; output < Outputs; ++output) {
            for (std::size_t input = 0; input < Inputs; ++input)
                read(layer.weights[layer.index(input, output)], bound);
        }
    }

    bool at_end() const { return bytes_.empty(); }

  private:
    std::string_view bytes_;
};

/// The file has only Black's view, and each line code once for both ways of reading it.
void read_embeddings(WeightsReader& reader, std::vector<Embedding>& embeddings) {
    for (LineCode code = 0; code < kLineCodeCount; ++code) {
        if (code > mirrored(code)) continue;
        std::array<std::int8_t, kChannels> view{};
        reader.read(view, kEmbeddingBound);
        for (const LineCode reading : {code, mirrored(code)}) {
            Embedding& whites = embeddings[colours_swapped(reading)];
            for (std::size_t i = 0; i < kChannels; ++i)
                embeddings[reading].channels[2 * i] = whites.channels[2 * i + 1] = view[i];
        }
    }
}

/// Both views have the same weights.
template <class Channels>
void read_for_both_views(WeightsReader& reader, Channels& to, int bound) {
    for (std::size_t i = 0; i < to.channels.size(); i += 2) {
        reader.read(to.channels[i], bound);
        to.channels[i + 1] = to.channels[i];
    }
}

void read_filters(WeightsReader& reader, Network& network) {
    for (Row& weights : network.filters) read_for_both_views(reader, weights, kFilterBound);
    std::array<int, kWindowSize> sizes{};
    for (std::size_t i = 0; i < kRowSize; ++i) {
        const auto size = [&](std::size_t weight) { return std::abs(network.filters[weight].channels[i]); };
        sizes[i % kWindowSize] += size(0) + 8 * size(1);
    }
    if (std::ranges::max(sizes) > kFilterBound) throw Error(kTooLarge);
    read_for_both_views(reader, network.filter_bias, kEmbeddingBound << kFilterShift);
    // So that the shift in a window's activation rounds to the nearest.
    for (std::int16_t& bias : network.filter_bias.channels)
        bias = static_cast<std::int16_t>(bias + (1 << kFilterShift) / 2);
}

}  // namespace

const Network& Network::built_in() {
    static const Network network = from_bytes(built_in_weights());
    return network;
}

Network Network::from_bytes(std::string_view bytes) {
    WeightsReader reader(bytes);
    reader.expect("gomoku network 4\n", "not a network file of this version");
    const std::string shape =
        fmt::format("codes {} channels {} mixed {} hidden {} {} contexts {} heads {}", kLineCodeCount,
                    kChannels, kMixedChannels, kFirstSize, kSecondSize, kContextCount, kHeadCount);
    reader.expect(shape + '\n', "the network's shape is not this build's: " + shape);
    Network network;
    read_embeddings(reader, network.embeddings);
    read_filters(reader, network);
    reader.read(network.first, kWeightBound);
    reader.read(network.first_bias, kBiasBound);
    reader.read(network.second, kWeightBound);
    reader.read(network.second_bias, kBiasBound);
    reader.read(network.policy, kWeightBound);
    reader.read(network.policy_bias, kBiasBound);
    reader.read(network.heads, kWeightBound);
    reader.read(network.head_bias, kBiasBound);
    if (!reader.at_end()) throw Error("the network file goes on after its last number");
    return network;
}

}  // namespace gomoku::engine
