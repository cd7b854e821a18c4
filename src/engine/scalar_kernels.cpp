#include "gomoku/engine/kernels.hpp"

namespace gomoku::engine {

namespace {

/// One channel of a free point: the sum over its four line codes, if positive.
int activation(const Network& network, const LineCodes& codes, std::size_t channel) {
    int sum = 0;
    for (const LineCode code : codes) sum += network.rows[code].channels[channel];
    return sum > 0 ? sum : 0;
}

void update(const Network& network, const Accumulator& before, std::span<const LineChange> changes,
            const LineCodes& taken, Accumulator& after) {
    for (std::size_t channel = 0; channel < kRowSize; ++channel) {
        after.sums[channel] = before.sums[channel] - activation(network, taken, channel);
    }
    for (const LineChange& change : changes) {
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

void move_policies(const Network& network, const Position& position, const Cells& cells,
                   const std::int16_t* weights, std::int32_t* policies) {
    for (const Cell cell : cells) {
        std::int32_t policy = 0;
        for (std::size_t channel = 0; channel < kRowSize; ++channel)
            policy += activation(network, position.line_codes(cell), channel) * weights[channel];
        *policies++ = policy;
    }
}

}  // namespace

const Kernels& scalar_kernels() {
    static constexpr Kernels kScalar{"scalar", update, dense<kRowSize, kHiddenSize>,
                                     dense<kHiddenSize, kRowSize>, move_policies};
    return kScalar;
}

}  // namespace gomoku::engine
