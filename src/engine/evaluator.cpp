#include "gomoku/engine/evaluator.hpp"

#include <algorithm>

namespace gomoku::engine {

namespace {

std::int16_t bounded(std::int32_t value, int low) {
    return static_cast<std::int16_t>(std::clamp(value, low, kActivationBound));
}

/// Where the view of the side to move starts in a row. The dense layers take that view first.
std::size_t own_view(const Position& position) {
    return position.to_move() == Colour::Black ? 0 : kChannels;
}

}  // namespace

void Evaluator::start(const Position& position, Appraisal& appraisal) const {
    appraisal.pool.sums.fill(0);
    for (Cell cell = 0; cell < kCellCount; ++cell) {
        if (position.is_free(cell))
            kernels_->update(*network_, appraisal.pool, {}, position.windows(cell), appraisal.pool);
    }
    // The kernel takes each point out of the pool, which is the reverse of what is wanted.
    for (std::int32_t& sum : appraisal.pool.sums) sum = -sum;
}

void Evaluator::follow(const Position& position, Cell played, const Appraisal& before,
                       Appraisal& appraisal) const {
    const Stone stone = stone_of(opponent(position.to_move()));
    std::array<WindowChange, 8 * kReach + 1> changes;
    std::size_t count = 0;
#pragma GCC unroll 4
    for (std::size_t direction = 0; direction < 4; ++direction) {
#pragma GCC unroll 9
        for (int offset = -kReach; offset <= kReach; ++offset) {
            if (offset == 0) continue;
            const Cell cell = played - offset * kSteps[direction];
            const Windows& now = position.windows(cell);
            changes[count] = {{now[(direction + 1) % 4], now[(direction + 2) % 4], now[(direction + 3) % 4]},
                              static_cast<Window>(now[direction] - window_step(offset, stone)),
                              now[direction]};
            count += static_cast<std::size_t>(position.is_free(cell));
        }
    }
    kernels_->update(*network_, before.pool, {changes.data(), count}, position.windows(played),
                     appraisal.pool);
}

Score Evaluator::score(const Position& position, Appraisal& appraisal) const {
    const std::int32_t* own = &appraisal.pool.sums[own_view(position)];
    const std::int32_t* other = &appraisal.pool.sums[kChannels - own_view(position)];
    std::array<std::int16_t, kRowSize> inputs;
    for (std::size_t i = 0; i < kChannels; ++i) {
        inputs[i] = bounded(own[i] >> kPoolShift, 0);
        inputs[kChannels + i] = bounded(other[i] >> kPoolShift, 0);
    }
    auto sums = network_->hidden_bias[context_of(position.rule(), position.to_move())];
    kernels_->hidden(network_->hidden.weights.data(), inputs.data(), sums.data());
    for (std::size_t i = 0; i < kHiddenSize; ++i) appraisal.hidden[i] = bounded(sums[i] >> kWeightShift, 0);
    std::int32_t logit = network_->value_bias;
    for (std::size_t i = 0; i < kHiddenSize; ++i) logit += appraisal.hidden[i] * network_->value[i];
    return std::clamp((logit >> kWeightShift) * kScorePerLogit / kActivationScale, -kLargestEstimate,
                      kLargestEstimate);
}

void Evaluator::rate(const Position& position, const Appraisal& appraisal, const Cells& moves,
                     int* ratings) const {
    auto sums = network_->policy_bias;
    kernels_->policy(network_->policy.weights.data(), appraisal.hidden.data(), sums.data());
    std::array<std::int16_t, kRowSize> weights;
    std::int16_t* own = &weights[own_view(position)];
    std::int16_t* other = &weights[kChannels - own_view(position)];
    for (std::size_t i = 0; i < kChannels; ++i) {
        own[i] = bounded(sums[i] >> kWeightShift, -kActivationBound);
        other[i] = bounded(sums[kChannels + i] >> kWeightShift, -kActivationBound);
    }
    kernels_->rate(*network_, position, moves, weights.data(), ratings);
    for (int i = 0; i < moves.size(); ++i) ratings[i] /= kEmbeddingScale * kActivationScale / kRatingPerLogit;
}

Score Evaluator::glance(const Position& position, const Cells& moves, int* ratings) const {
    Appraisal appraisal;
    start(position, appraisal);
    const Score result = score(position, appraisal);
    rate(position, appraisal, moves, ratings);
    return result;
}

}  // namespace gomoku::engine
