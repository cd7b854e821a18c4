#include "gomoku/engine/evaluator.hpp"

#include <algorithm>
#include <utility>

namespace gomoku::engine {

namespace {

constexpr std::size_t kMostChanges = kStar.size() - 1;

/// The window of every point off the board, which no stone can make count.
constexpr std::int16_t kSilent = -16'000;

// Every sum here and in the kernels fits its type.
constexpr std::int64_t kLargestPoint = std::int64_t{4} * kEmbeddingBound;
constexpr std::int64_t kLargestGain = kLargestPoint + kMostChanges * 2 * kEmbeddingBound;
constexpr std::int64_t kLargestWindowSum =
    kLargestPoint * kFilterBound + ((kEmbeddingBound + 1) << kFilterShift);
constexpr std::int64_t kLargestWindow = kLargestWindowSum >> kFilterShift;
/// Of a window off the board, at most three of the eight equally weighted neighbours are on it.
constexpr std::int64_t kLargestSpill = kLargestPoint * kFilterBound * 3 / 8;
constexpr std::int64_t kLargestDense =
    std::int64_t{kFeatureCount} * kActivationBound * kWeightBound + kBiasBound;
static_assert(kHiddenSize <= kFeatureCount, "no layer has more inputs than the first");
static_assert(std::in_range<std::int16_t>(kActivationBound));
static_assert(std::in_range<std::int16_t>(kLargestGain), "what a move gains at the points");
static_assert(std::in_range<std::int16_t>((kLargestGain * kFilterBound >> kFilterShift) +
                                          kTouchedWindows.size()),
              "and in the windows");
static_assert(std::in_range<std::int16_t>(kLargestWindowSum), "a window");
static_assert(kSilent + kLargestSpill < 0 && std::in_range<std::int16_t>(kSilent - kLargestSpill));
static_assert(std::in_range<std::int32_t>(kMostPoints * kLargestWindow), "the accumulator");
static_assert(std::in_range<std::int32_t>(kLargestDense), "a dense layer");
static_assert(std::in_range<std::int32_t>((kLargestDense >> kWeightShift) * kScorePerLogit), "the score");
static_assert(std::in_range<std::int32_t>(std::int64_t{kFeatureCount} * kLargestWindow * kActivationBound),
              "a policy");

// The start's activations come first, and then room for each ply's.
constexpr std::size_t row_place_after(std::size_t ply) {
    return kMostPoints + ply * kMostChanges;
}

constexpr std::size_t window_place_after(std::size_t ply) {
    return 1 + kMostPoints + ply * kTouchedWindows.size();
}

static_assert(std::in_range<std::uint16_t>(window_place_after(kMostPoints)));

int scaled(std::int32_t head, int unit) {
    return (head >> kWeightShift) * unit / kActivationScale;
}

template <class Channels>
void accumulate(const Channels& sums, std::int32_t* totals) {
    for (std::size_t i = 0; i < sums.channels.size(); ++i) totals[i] += activation(sums, i);
}

template <class Term, std::size_t Size>
void add(const std::array<Term, Size>& terms, std::array<std::int16_t, Size>& sums) {
    for (std::size_t i = 0; i < Size; ++i) sums[i] = static_cast<std::int16_t>(sums[i] + terms[i]);
}

}  // namespace

Evaluator::Evaluator(const Position& start, int most_plies, const Network& network, const Kernels& kernels)
    : network_(&network),
      kernels_(&kernels),
      free_at_start_(start.free_count()),
      size_(start.size()),
      plies_(static_cast<std::size_t>(std::clamp(most_plies, 0, free_at_start_))),
      steps_(plies_ + 1),
      states_(plies_ + 1),
      rows_(row_place_after(plies_)),
      windows_(window_place_after(plies_)) {
    steps_[0].has_hidden_layers = false;
    EvalState& state = states_[0] = {};
    const std::vector<Point> points = Board(start.size()).free_points();
    windows_[0] = {};
    std::uint16_t place = 0;
    for (const Point point : points) {
        state.row_places[cell_of(point)] = place;
        state.window_places[cell_of(point)] = ++place;
        windows_[place] = network.filter_bias;
    }
    for (const Point point : points) {
        if (start.is_free(cell_of(point))) add_point(cell_of(point), start.line_codes(cell_of(point)));
    }
    for (; place > 0; --place) accumulate(windows_[place], &state.accumulator.sums[kRowSize]);
    windows_[0].channels.fill(kSilent);
}

void Evaluator::add_point(Cell cell, const LineCodes& codes) {
    EvalState& state = states_[0];
    Row sum{};
    for (const LineCode code : codes) add(network_->embeddings[code].channels, sum.channels);
    accumulate(sum, state.accumulator.sums.data());
    rows_[state.row_places[cell]] = sum;
    std::array<Window, kFilterWeights> terms{};
    for (std::size_t weight = 0; weight < kFilterWeights; ++weight) {
        for (std::size_t first = 0; first < kRowSize; first += kWindowSize) {
            for (std::size_t i = 0; i < kWindowSize; ++i) {
                std::int16_t& term = terms[weight].channels[i];
                term = static_cast<std::int16_t>(term + activation(sum, first + i) *
                                                            network_->filters[weight].channels[first + i]);
            }
        }
    }
    for (int rows = -1; rows <= 1; ++rows) {
        for (int columns = -1; columns <= 1; ++columns)
            add(terms[filter_weight({rows, columns})].channels,
                windows_[state.window_places[cell + rows * kStride + columns]].channels);
    }
}

void Evaluator::update(const Position& position, Cell played) {
    const std::size_t ply = ply_of(position);
    plies_done_ = std::min(plies_done_, ply - 1);
    Step& step = steps_[ply];
    step.played = played;
    step.has_hidden_layers = false;
    const Stone stone = stone_of(opponent(position.to_move()));
    std::size_t count = 0;
    std::uint16_t spoke = 0;
#pragma GCC unroll 4
    for (std::size_t direction = 0; direction < 4; ++direction) {
#pragma GCC unroll 9
        for (int offset = -kReach; offset <= kReach; ++offset) {
            if (offset == 0) continue;
            const Cell cell = played - offset * kSteps[direction];
            const LineCode now = position.line_codes(cell)[direction];
            step.changes[count] = {static_cast<std::uint16_t>(cell), spoke++,
                                   static_cast<LineCode>(now - line_code_step(offset, stone)), now};
            count += static_cast<std::size_t>(position.is_free(cell));
        }
    }
    step.change_count = count;
}

void Evaluator::catch_up(std::size_t ply) {
    constexpr Cell kTopRow = kMargin * kStride;
    for (; plies_done_ < ply; ++plies_done_) {
        const EvalState& before = states_[plies_done_];
        EvalState& state = states_[plies_done_ + 1];
        const Step& step = steps_[plies_done_ + 1];
        state.accumulator = before.accumulator;
        std::copy_n(&before.row_places[kTopRow], size_ * kStride, &state.row_places[kTopRow]);
        std::copy_n(&before.window_places[0], (size_ + 2 * kMargin) * kStride, &state.window_places[0]);
        const Update update{step.played,
                            {step.changes.data(), step.change_count},
                            row_place_after(plies_done_),
                            window_place_after(plies_done_)};
        kernels_->update(*network_, update, activations(), state);
    }
}

const EvalState& Evaluator::state_of(const Position& position) {
    const std::size_t ply = ply_of(position);
    catch_up(ply);
    if (!std::exchange(steps_[ply].has_hidden_layers, true))
        kernels_->heads(*network_, context_of(position.rule(), position.to_move()), position.to_move(),
                        states_[ply]);
    return states_[ply];
}

Estimate Evaluator::estimate(const Position& position) {
    const Heads& heads = state_of(position).heads;
    return {std::clamp(scaled(heads[0], kScorePerLogit), -kLargestEstimate, kLargestEstimate),
            std::clamp(scaled(heads[1], kScorePerLogit), 0, Estimate::kLargestSwing),
            std::clamp(scaled(heads[2], kScorePerLogit), 0, Estimate::kLargestSwing),
            std::clamp(scaled(heads[3], kPolicyPerLogit), 0, Estimate::kLargestBreadth)};
}

Score Evaluator::drawishness(const Position& position) {
    return scaled(head_of(*network_, state_of(position), kDrawHead), kScorePerLogit);
}

void Evaluator::policy(const Position& position, const Cells& moves, Policies& policies) {
    kernels_->policies(*network_, position.to_move(), state_of(position), activations(), moves, policies);
}

}  // namespace gomoku::engine
