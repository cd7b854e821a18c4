#include "gomoku/lab/model.hpp"

#include <algorithm>
#include <cmath>
#include <cstring>

#include "gomoku/rules/error.hpp"

// Training is several times faster with wider vectors. Sanitizers cannot start a program that has clones.
#if defined(__x86_64__) && defined(__linux__) && !defined(__clang__) && !defined(__SANITIZE_THREAD__)
#define GOMOKU_WIDE __attribute__((target_clones("arch=x86-64-v3", "default"), flatten))
#else
#define GOMOKU_WIDE
#endif

namespace gomoku::lab {

using engine::kChannels;
using engine::kHiddenSize;
using engine::kRowSize;

namespace {

constexpr std::size_t kOutputs = kRowSize + 1;
constexpr float kPolicyWeight = 0.15F;
/// Slows the weights of rare line codes, which would otherwise memorise games.
constexpr float kCaution = 0.2F;
constexpr float kWeightScale = 1 << engine::kWeightShift;
constexpr float kLargestWeight = engine::kWeightBound / kWeightScale;
constexpr float kLargestEmbedding = float{engine::kEmbeddingBound} / engine::kEmbeddingScale;
constexpr float kLargestActivation = float{engine::kActivationBound} / engine::kActivationScale;
constexpr float kAccumulatorFactor =
    float{engine::kEmbeddingScale >> engine::kAccumulatorShift} / engine::kActivationScale;

using Row = std::array<float, kRowSize>;

void add_scaled(float* __restrict to, const float* __restrict from, float factor, std::size_t count) {
    for (std::size_t i = 0; i < count; ++i) to[i] += factor * from[i];
}

float dot(const float* a, const float* b, std::size_t count) {
    float sum = 0;
    for (std::size_t i = 0; i < count; ++i) sum += a[i] * b[i];
    return sum;
}

bool is_sloped(float activation) {
    return activation > 0 && activation < kLargestActivation;
}

template <class Integer>
Integer rounded(float value, float scale) {
    return static_cast<Integer>(std::lround(value * scale));
}

}  // namespace

/// One position's way through the network, and the errors on the way back.
struct Model::Pass {
    struct Spot {
        Row activations;
        std::array<std::array<std::uint16_t, 4>, 2> slots;  ///< The mover's view, then the opponent's.
        float policy_error;
    };

    engine::FixedList<Spot, engine::kMostPoints> spots;
    engine::PerCell<int> spot_of;  ///< -1 far from all stones.
    Row inputs;
    std::array<float, kHiddenSize> hidden;
    std::array<float, kOutputs> outputs;
    std::array<float, kOutputs> output_errors;
};

Model::Layer::Layer(std::size_t size, float spread, Random& random)
    : weights(size), gradients(size), means(size), squares(size) {
    for (float& weight : weights) weight = spread * static_cast<float>(2 * random.fraction() - 1);
}

GOMOKU_WIDE void Model::Layer::step(float rate, float low, float high) {
    for (std::size_t i = 0; i < weights.size(); ++i) {
        // The tiny terms keep rare features' averages from becoming slow subnormal numbers.
        means[i] = 0.9F * means[i] + 0.1F * gradients[i] + 1e-20F;
        squares[i] = 0.998F * squares[i] + 0.002F * gradients[i] * gradients[i] + 1e-20F;
        const float moved =
            weights[i] * (1 - 0.08F * rate) - rate * means[i] / (std::sqrt(squares[i]) + kCaution);
        weights[i] = std::min(std::max(moved, low), high);
        gradients[i] = 0;
    }
}

GOMOKU_WIDE void Model::add_up_features() {
    for (std::size_t slot = 0; slot < slots_.size(); ++slot) {
        auto& channels = slots_[slot].channels;
        std::copy_n(threshold_.weights.begin(), kChannels, channels.begin());
        if (slot == 0) continue;
        for (const std::uint32_t feature : features_.lists[slot])
            add_scaled(channels.data(), &embedding_.weights[feature * kChannels], 1, kChannels);
        for (float& channel : channels)
            channel = std::min(std::max(channel, -kLargestEmbedding), kLargestEmbedding);
    }
}

Model::Model(Random& random)
    : embedding_(features_.count * kChannels, 0.03F, random),
      threshold_(kChannels, 0, random),
      hidden_(kRowSize * kHiddenSize, 0.2F, random),
      hidden_bias_(engine::kContextCount * kHiddenSize, 0, random),
      output_(kHiddenSize * kOutputs, 0.15F, random),
      output_bias_(kOutputs, 0.3F, random),
      slots_(features_.lists.size()),
      slot_gradients_(features_.lists.size()) {
    add_up_features();
}

GOMOKU_WIDE void Model::forward(const engine::Position& position, Pass& pass) const {
    const std::array<Colour, 2> views{position.to_move(), opponent(position.to_move())};
    Row accumulator{};
    for (engine::Cell cell = 0; cell < (engine::kMargin + position.size()) * engine::kStride; ++cell) {
        if (!position.is_free(cell)) continue;
        Pass::Spot& spot = pass.spots[pass.spots.size()];
        for (std::size_t view = 0; view < 2; ++view) {
            for (std::size_t line = 0; line < 4; ++line)
                spot.slots[view][line] = features_.slots[position.line_codes(cell)[line]][views[view]];
        }
        pass.spot_of[cell] = -1;
        if (spot.slots[0] == std::array<std::uint16_t, 4>{}) continue;
        for (std::size_t view = 0; view < 2; ++view) {
            std::array<float, kChannels> sum{};
            for (const std::uint16_t slot : spot.slots[view])
                add_scaled(sum.data(), slots_[slot].channels.data(), 1, kChannels);
            for (std::size_t i = 0; i < kChannels; ++i)
                spot.activations[view * kChannels + i] = std::max(sum[i], 0.0F);
        }
        add_scaled(accumulator.data(), spot.activations.data(), kAccumulatorFactor, kRowSize);
        spot.policy_error = 0;
        pass.spot_of[cell] = pass.spots.size();
        pass.spots.resize(pass.spots.size() + 1);
    }
    std::copy_n(&hidden_bias_.weights[engine::context_of(position.rule(), views[0]) * kHiddenSize],
                kHiddenSize, pass.hidden.begin());
    for (std::size_t i = 0; i < kRowSize; ++i) {
        pass.inputs[i] = std::min(accumulator[i], kLargestActivation);
        add_scaled(pass.hidden.data(), &hidden_.weights[i * kHiddenSize], pass.inputs[i], kHiddenSize);
    }
    std::copy_n(output_bias_.weights.begin(), kOutputs, pass.outputs.begin());
    for (std::size_t i = 0; i < kHiddenSize; ++i) {
        pass.hidden[i] = std::clamp(pass.hidden[i], 0.0F, kLargestActivation);
        add_scaled(pass.outputs.data(), &output_.weights[i * kOutputs], pass.hidden[i], kOutputs);
    }
}

GOMOKU_WIDE void Model::backward(const engine::Position& position, Pass& pass) {
    add_scaled(output_bias_.gradients.data(), pass.output_errors.data(), 1, kOutputs);
    std::array<float, kHiddenSize> hidden_errors{};
    for (std::size_t i = 0; i < kHiddenSize; ++i) {
        add_scaled(&output_.gradients[i * kOutputs], pass.output_errors.data(), pass.hidden[i], kOutputs);
        // A slight slope on the flat parts lets a silent unit come back.
        hidden_errors[i] = dot(&output_.weights[i * kOutputs], pass.output_errors.data(), kOutputs) *
                           (is_sloped(pass.hidden[i]) ? 1 : 0.01F);
    }
    add_scaled(&hidden_bias_.gradients[engine::context_of(position.rule(), position.to_move()) * kHiddenSize],
               hidden_errors.data(), 1, kHiddenSize);
    Row accumulator_errors{};
    for (std::size_t i = 0; i < kRowSize; ++i) {
        add_scaled(&hidden_.gradients[i * kHiddenSize], hidden_errors.data(), pass.inputs[i], kHiddenSize);
        if (is_sloped(pass.inputs[i]))
            accumulator_errors[i] = kAccumulatorFactor *
                                    dot(&hidden_.weights[i * kHiddenSize], hidden_errors.data(), kHiddenSize);
    }
    for (const Pass::Spot& spot : pass.spots) {
        Row errors;
        for (std::size_t i = 0; i < kRowSize; ++i) {
            const float error = accumulator_errors[i] + spot.policy_error * pass.outputs[i];
            errors[i] = spot.activations[i] > 0 ? error : 0;
        }
        for (std::size_t view = 0; view < 2; ++view) {
            for (const std::uint16_t slot : spot.slots[view])
                add_scaled(slot_gradients_[slot].channels.data(), &errors[view * kChannels], 1, kChannels);
        }
    }
}

GOMOKU_WIDE void Model::accumulate(const engine::Position& position, const TrainingTarget& target, bool learn,
                                   Loss& loss) {
    Pass pass;
    forward(position, pass);
    pass.output_errors.fill(0);
    const float error = 1 / (1 + std::exp(-pass.outputs[kRowSize])) - target.win_chance;
    pass.output_errors[kRowSize] = error;
    loss.value += error * error;
    ++loss.values;

    engine::Table<float, engine::kMostPoints> odds;
    float total = 0;
    for (int i = 0; i < target.moves.size(); ++i) {
        const int spot = pass.spot_of[target.moves[i]];
        const float policy =
            spot < 0 ? 0 : dot(pass.spots[spot].activations.data(), pass.outputs.data(), kRowSize);
        odds[i] = std::exp(std::clamp(policy, -60.0F, 60.0F));
        total += odds[i];
    }
    for (int i = 0; i < target.moves.size(); ++i) {
        const bool is_best = target.moves[i] == target.best;
        if (is_best) {
            loss.policy -= std::log(odds[i] / total + 1e-9F);
            ++loss.policies;
        }
        if (const int index = pass.spot_of[target.moves[i]]; index >= 0) {
            Pass::Spot& spot = pass.spots[index];
            spot.policy_error = kPolicyWeight * (odds[i] / total - (is_best ? 1.0F : 0.0F));
            add_scaled(pass.output_errors.data(), spot.activations.data(), spot.policy_error, kRowSize);
        }
    }
    if (learn) backward(position, pass);
}

GOMOKU_WIDE void Model::step(float rate) {
    for (std::size_t slot = 0; slot < slots_.size(); ++slot) {
        auto& gradients = slot_gradients_[slot].channels;
        for (std::size_t i = 0; i < kChannels; ++i) {
            const float value = slots_[slot].channels[i];
            if (std::abs(value) >= kLargestEmbedding && value * gradients[i] < 0) gradients[i] = 0;
        }
        add_scaled(threshold_.gradients.data(), gradients.data(), 1, kChannels);
        if (slot != 0) {
            for (const std::uint32_t feature : features_.lists[slot])
                add_scaled(&embedding_.gradients[feature * kChannels], gradients.data(), 1, kChannels);
        }
        gradients.fill(0);
    }
    embedding_.step(rate, -kLargestEmbedding, kLargestEmbedding);
    threshold_.step(rate, -kLargestEmbedding, 0);
    hidden_.step(rate, -kLargestWeight, kLargestWeight);
    output_.step(rate, -kLargestWeight, kLargestWeight);
    hidden_bias_.step(rate, -kLargestActivation, kLargestActivation);
    output_bias_.step(rate, -kLargestActivation, kLargestActivation);
    add_up_features();
}

engine::Network Model::quantised() const {
    constexpr float kBiasScale = kWeightScale * engine::kActivationScale;
    engine::Network network;
    for (std::size_t code = 0; code < engine::kLineCodeCount; ++code) {
        for (std::size_t i = 0; i < kRowSize; ++i) {
            const float value = slots_[features_.slots[code].values[i / kChannels]].channels[i % kChannels];
            network.rows[code].channels[i] = rounded<std::int16_t>(value, engine::kEmbeddingScale);
        }
    }
    for (std::size_t unit = 0; unit < kHiddenSize; ++unit) {
        for (std::size_t i = 0; i < kRowSize; ++i) {
            network.hidden.weights[decltype(network.hidden)::index(i, unit)] =
                rounded<std::int16_t>(hidden_.weights[i * kHiddenSize + unit], kWeightScale);
            network.policy.weights[decltype(network.policy)::index(unit, i)] =
                rounded<std::int16_t>(output_.weights[unit * kOutputs + i], kWeightScale);
        }
        for (std::size_t context = 0; context < engine::kContextCount; ++context) {
            network.hidden_bias[context][unit] =
                rounded<std::int32_t>(hidden_bias_.weights[context * kHiddenSize + unit], kBiasScale);
        }
        network.value[unit] =
            rounded<std::int16_t>(output_.weights[unit * kOutputs + kRowSize], kWeightScale);
    }
    for (std::size_t i = 0; i < kRowSize; ++i)
        network.policy_bias[i] = rounded<std::int32_t>(output_bias_.weights[i], kBiasScale);
    network.value_bias = rounded<std::int32_t>(output_bias_.weights[kRowSize], kBiasScale);
    return network;
}

std::string Model::checkpoint() const {
    std::string bytes;
    for (const Layer* layer : layers(*this)) {
        const std::size_t size = layer->weights.size() * sizeof(float);
        bytes.resize(bytes.size() + size);
        std::memcpy(&bytes[bytes.size() - size], layer->weights.data(), size);
    }
    return bytes;
}

void Model::restore(std::string_view checkpoint) {
    if (checkpoint.size() != this->checkpoint().size()) throw Error("the checkpoint is of another model");
    for (Layer* layer : layers(*this)) {
        const std::size_t size = layer->weights.size() * sizeof(float);
        std::memcpy(layer->weights.data(), checkpoint.data(), size);
        checkpoint.remove_prefix(size);
    }
    add_up_features();
}

}  // namespace gomoku::lab
