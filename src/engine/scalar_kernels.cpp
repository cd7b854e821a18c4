#include "gomoku/engine/kernels.hpp"

#include <algorithm>
#include <numeric>

namespace gomoku::engine {

namespace {

/// From the mover's view first to Black's first, or back.
std::size_t turned(std::size_t feature, Colour mover) {
    return mover == Colour::Black ? feature : feature ^ 1U;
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

using Terms = std::array<std::array<int, kWindowSize>, kStar.size() * kFilterWeights>;

void change_point(const Network& network, const Row& before, const Row& after, std::size_t spoke,
                  Terms& terms, Accumulator& accumulator) {
    for (std::size_t i = 0; i < kRowSize; ++i)
        accumulator.sums[i] += activation(after, i) - activation(before, i);
    for (std::size_t weight = 0; weight < kFilterWeights; ++weight) {
        for (std::size_t i = 0; i < kRowSize; ++i) {
            terms[spoke * kFilterWeights + weight][i % kWindowSize] +=
                (activation(after, i) - activation(before, i)) * network.filters[weight].channels[i];
        }
    }
}

void update_windows(const Update& update, const Terms& terms, Window* windows, EvalState& state) {
    std::size_t place = update.window_place;
    for (const TouchedWindow& touched : kTouchedWindows) {
        const Cell cell = update.taken + touched.step;
        const Window before = windows[state.window_places[cell]];
        Window after = before;
        for (const std::size_t term : std::span(touched.terms).first(touched.count)) {
            for (std::size_t i = 0; i < kWindowSize; ++i)
                after.channels[i] = static_cast<std::int16_t>(after.channels[i] + terms[term][i]);
        }
        for (std::size_t i = 0; i < kWindowSize; ++i)
            state.accumulator.sums[kRowSize + i] += activation(after, i) - activation(before, i);
        windows[place] = after;
        state.window_places[cell] = static_cast<std::uint16_t>(place++);
    }
}

void update(const Network& network, const Update& update, Activations activations, EvalState& state) {
    Terms terms{};
    change_point(network, activations.rows[state.row_places[update.taken]], Row{}, kStarCentre, terms,
                 state.accumulator);
    std::size_t place = update.row_place;
    for (const LineChange& change : update.changes) {
        const Row& before = activations.rows[state.row_places[change.cell]];
        Row after;
        for (std::size_t i = 0; i < kRowSize; ++i) {
            after.channels[i] =
                static_cast<std::int16_t>(before.channels[i] - network.embeddings[change.before].channels[i] +
                                          network.embeddings[change.after].channels[i]);
        }
        change_point(network, before, after, change.spoke, terms, state.accumulator);
        activations.rows[place] = after;
        state.row_places[change.cell] = static_cast<std::uint16_t>(place++);
    }
    update_windows(update, terms, activations.windows, state);
}

void heads(const Network& network, std::size_t context, Colour mover, EvalState& state) {
    std::array<std::int16_t, kFeatureCount> inputs;
    for (std::size_t i = 0; i < kFeatureCount; ++i)
        inputs[i] = bounded(state.accumulator.sums[turned(i, mover)] >> kAccumulatorShift, 0);
    dense(network.first, inputs.data(), network.first_bias[context], 0, state.hidden.data());
    dense(network.second, state.hidden.data(), network.second_bias, 0, &state.hidden[kFirstSize]);
    for (std::size_t head = 0; head < kSearchHeadCount; ++head)
        state.heads[head] = head_of(network, state, head);
}

void policies(const Network& network, Colour mover, const EvalState& state, Activations activations,
              const Cells& cells, Policies& policies) {
    std::array<std::int16_t, kFeatureCount> outputs;
    dense(network.policy, &state.hidden[kFirstSize], network.policy_bias, -kActivationBound, outputs.data());
    std::array<std::int16_t, kFeatureCount> weights;
    for (std::size_t i = 0; i < kFeatureCount; ++i) weights[i] = outputs[turned(i, mover)];
    for (int index = 0; index < cells.size(); ++index) {
        const Row& row = activations.rows[state.row_places[cells[index]]];
        const Window& window = activations.windows[state.window_places[cells[index]]];
        std::int32_t policy = 0;
        for (std::size_t i = 0; i < kRowSize; ++i) policy += activation(row, i) * weights[i];
        for (std::size_t i = 0; i < kWindowSize; ++i) policy += activation(window, i) * weights[kRowSize + i];
        policies[index] = std::clamp(policy >> kPolicyShift, -kPolicyBound, kPolicyBound);
    }
}

}  // namespace

std::int32_t head_of(const Network& network, const EvalState& state, std::size_t head) {
    return std::inner_product(state.hidden.begin(), state.hidden.end(), network.heads[head].begin(),
                              network.head_bias[head]);
}

const Kernels& scalar_kernels() {
    static constexpr Kernels kScalar{"scalar", update, heads, policies};
    return kScalar;
}

}  // namespace gomoku::engine
