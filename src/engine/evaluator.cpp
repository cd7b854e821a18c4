#include "gomoku/engine/evaluator.hpp"

#include <algorithm>
#include <utility>

namespace gomoku::engine {

namespace {

constexpr std::size_t kMostChanges = std::size_t{8} * kReach;

// Every sum here and in the kernels fits its type.
constexpr std::int64_t kLargestPoint = std::int64_t{4} * kEmbeddingBound;
constexpr std::int64_t kLargestDense = std::int64_t{kRowSize} * kActivationBound * kWeightBound + kBiasBound;
static_assert(2 * kHiddenSize <= kRowSize, "no layer has more inputs than the first");
static_assert(std::in_range<std::int16_t>(kActivationBound));
static_assert(std::in_range<std::int16_t>(kLargestPoint + kMostChanges * 2 * kEmbeddingBound),
              "what a move gains");
static_assert(std::in_range<std::int32_t>(kMostPoints * kLargestPoint), "the accumulator");
static_assert(std::in_range<std::int32_t>(kLargestDense), "a dense layer");
static_assert(std::in_range<std::int32_t>((kLargestDense >> kWeightShift) * kScorePerLogit), "the score");
static_assert(std::in_range<std::int32_t>(std::int64_t{kRowSize} * kLargestPoint * kActivationBound),
              "a policy");
static_assert(std::in_range<std::uint16_t>(kMostPoints * (1 + kMostChanges)), "a place");

std::size_t own_view(const Position& position) {
    return position.to_move() == Colour::Black ? 0 : kChannels;
}

/// The start's sums come first, and then room for each ply's.
std::size_t first_place_after(std::size_t ply) {
    return kMostPoints + ply * kMostChanges;
}

}  // namespace

Evaluator::Evaluator(const Position& start, int most_plies, const Network& network, const Kernels& kernels)
    : network_(&network), kernels_(&kernels), free_at_start_(start.free_count()) {
    const auto plies = static_cast<std::size_t>(std::clamp(most_plies, 0, free_at_start_));
    states_ = std::make_unique_for_overwrite<EvalState[]>(plies + 1);         // NOLINT(*-c-arrays)
    sums_ = std::make_unique_for_overwrite<Row[]>(first_place_after(plies));  // NOLINT(*-c-arrays)
    EvalState state{};
    std::uint16_t place = 0;
    for (Cell cell = 0; cell < kCellCount; ++cell) {
        if (!start.is_free(cell)) continue;
        Row sum{};
        for (const LineCode code : start.line_codes(cell)) {
            for (std::size_t i = 0; i < kRowSize; ++i)
                sum.channels[i] = static_cast<std::int16_t>(sum.channels[i] + network.rows[code].channels[i]);
        }
        for (std::size_t i = 0; i < kRowSize; ++i)
            state.accumulator.sums[i] += std::max(sum.channels[i], std::int16_t{0});
        sums_[place] = sum;
        state.places[cell] = place++;
    }
    states_[0] = state;
}

void Evaluator::update(const Position& position, Cell played) {
    const Stone stone = stone_of(opponent(position.to_move()));
    std::array<LineChange, kMostChanges + 1> changes;
    std::size_t count = 0;
#pragma GCC unroll 4
    for (std::size_t direction = 0; direction < 4; ++direction) {
#pragma GCC unroll 9
        for (int offset = -kReach; offset <= kReach; ++offset) {
            if (offset == 0) continue;
            const Cell cell = played - offset * kSteps[direction];
            const LineCode now = position.line_codes(cell)[direction];
            changes[count] = {static_cast<std::uint16_t>(cell),
                              static_cast<LineCode>(now - line_code_step(offset, stone)), now};
            count += static_cast<std::size_t>(position.is_free(cell));
        }
    }
    const std::size_t ply = ply_of(position);
    const EvalState& before = states_[ply - 1];
    EvalState& state = states_[ply];
    state.accumulator = before.accumulator;
    constexpr Cell kTopRow = kMargin * kStride;
    std::copy_n(&before.places[kTopRow], position.size() * kStride, &state.places[kTopRow]);
    kernels_->update(*network_, {changes.data(), count}, played, sums_.get(), first_place_after(ply - 1),
                     state);
}

Estimate Evaluator::estimate(const Position& position) {
    const Heads heads = kernels_->heads(*network_, context_of(position.rule(), position.to_move()),
                                        own_view(position), states_[ply_of(position)]);
    const auto scaled = [&](std::size_t head, int unit, int least) {
        return std::clamp((heads[head] >> kWeightShift) * unit / kActivationScale, least, kLargestEstimate);
    };
    return {scaled(0, kScorePerLogit, -kLargestEstimate), scaled(1, kScorePerLogit, 0),
            scaled(2, kScorePerLogit, 0), scaled(3, kPolicyPerLogit, 0)};
}

void Evaluator::policy(const Position& position, const Cells& moves, Policies& policies) const {
    kernels_->policies(*network_, own_view(position), states_[ply_of(position)], sums_.get(), moves,
                       policies);
}

}  // namespace gomoku::engine
