#include "gomoku/engine/kernels.hpp"

namespace gomoku::engine {

namespace {

/// One channel of a free point: the sum over its four windows, if positive.
int activation(const Network& network, const Windows& windows, std::size_t channel) {
    int sum = 0;
    for (const Window window : windows) sum += network.rows[window].channels[channel];
    return sum > 0 ? sum : 0;
}

void update(const Network& network, const Pool& before, std::span<const WindowChange> changes,
            const Windows& taken, Pool& after) {
    for (std::size_t channel = 0; channel < kRowSize; ++channel) {
        after.sums[channel] = before.sums[channel] - activation(network, taken, channel);
    }
    for (const WindowChange& change : changes) {
        const auto [a, b, c] = change.others;
        for (std::size_t channel = 0; channel < kRowSize; ++channel) {
            after.sums[channel] += activation(network, {a, b, c, change.after}, channel) -
                                   activation(network, {a, b, c, change.before}, channel);
        }
    }
}

template <std::size_t Inputs, std::size_t Outputs>
void dense(const std::int16_t* weights, const std::int16_t* inputs, std::int32_t* sums) {
    for (std::size_t input = 0; input < Inputs; ++input) {
        for (std::size_t output = 0; output < Outputs; ++output) {
            sums[output] += inputs[input] * weights[Dense<Inputs, Outputs>::index(input, output)];
        }
    }
}

void rate(const Network& network, const Position& position, const Cells& cells, const std::int16_t* weights,
          std::int32_t* ratings) {
    for (const Cell cell : cells) {
        std::int32_t rating = 0;
        for (std::size_t channel = 0; channel < kRowSize; ++channel)
            rating += activation(network, position.windows(cell), channel) * weights[channel];
        *ratings++ = rating;
    }
}

}  // namespace

const Kernels& scalar_kernels() {
    static constexpr Kernels kScalar{"scalar", update, dense<kRowSize, kHiddenSize>,
                                     dense<kHiddenSize, kRowSize>, rate};
    return kScalar;
}

}  // namespace gomoku::engine
