#include "gomoku/engine/kernels.hpp"

#include <algorithm>

namespace gomoku::engine {

namespace {

int activation(const Row& sum, std::size_t channel) {
    return std::max<int>(sum.channels[channel], 0);
}

std::int16_t bounded(std::int32_t value, int low) {
    return static_cast<std::int16_t>(std::clamp(value, low, kActivationBound));
}

template <std::size_t Inputs, std::size_t Outputs>
void dense(const Dense<Inputs, Outputs>& layer, const std::int16_t* inputs,
           std::array<std::int32_t, Outputs> sums, int low, std::int16_t* outputs) {
    for (std::size_t input = 0; input < Inputs; ++input) {
        for (std::size_t output = 0; output < Outputs; ++output)
            sums[output] += inputs[input] * layer.weights[layer.index(input, output)];
    }
    for (std::size_t i = 0; i < Outputs; ++i) outputs[i] = bounded(sums[i] >> kWeightShift, low);
}

void update(const Network& network, std::span<const LineChange> changes, Cell taken, Row* sums,
            std::size_t place, EvalState& state) {
    for (std::size_t i = 0; i < kRowSize; ++i)
        state.accumulator.sums[i] -= activation(sums[state.places[taken]], i);
    for (const LineChange& change : changes) {
        const Row& before = sums[state.places[change.cell]];
        Row after;
        for (std::size_t i = 0; i < kRowSize; ++i) {
            after.channels[i] =
                static_cast<std::int16_t>(before.channels[i] - network.rows[change.before].channels[i] +
                                          network.rows[change.after].channels[i]);
            state.accumulator.sums[i] += activation(after, i) - activation(before, i);
        }
        sums[place] = after;
        state.places[change.cell] = static_cast<std::uint16_t>(place++);
    }
}

Heads heads(const Network& network, std::size_t context, std::size_t own_view, EvalState& state) {
    std::array<std::int16_t, kRowSize> inputs;
    for (std::size_t i = 0; i < kRowSize; ++i)
        inputs[i] = bounded(state.accumulator.sums[(own_view + i) % kRowSize] >> kAccumulatorShift, 0);
    dense(network.first, inputs.data(), network.first_bias[context], 0, state.hidden.data());
    dense(network.second, state.hidden.data(), network.second_bias, 0, &state.hidden[kHiddenSize]);
    Heads sums = network.head_bias;
    for (std::size_t head = 0; head < kHeadCount; ++head) {
        for (std::size_t i = 0; i < 2 * kHiddenSize; ++i)
            sums[head] += state.hidden[i] * network.heads[head][i];
    }
    return sums;
}

void policies(const Network& network, std::size_t own_view, const EvalState& state, const Row* sums,
              const Cells& cells, Policies& policies) {
    std::array<std::int16_t, kRowSize> weights;
    dense(network.policy, state.hidden.data(), network.policy_bias, -kActivationBound, weights.data());
    std::rotate(weights.begin(), weights.begin() + static_cast<std::ptrdiff_t>(own_view), weights.end());
    for (int index = 0; index < cells.size(); ++index) {
        std::int32_t policy = 0;
        for (std::size_t i = 0; i < kRowSize; ++i)
            policy += activation(sums[state.places[cells[index]]], i) * weights[i];
        policies[index] = std::clamp(policy >> kPolicyShift, -kPolicyBound, kPolicyBound);
    }
}

}  // namespace

const Kernels& scalar_kernels() {
    static constexpr Kernels kScalar{"scalar", update, heads, policies};
    return kScalar;
}

}  // namespace gomoku::engine
