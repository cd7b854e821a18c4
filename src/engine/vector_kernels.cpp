// Highway compiles this file once for each instruction set.
#include <algorithm>
#include <cstring>

#include "gomoku/engine/kernels.hpp"

// The kernels keep vectors in arrays, which scalable vectors do not allow.
#define HWY_DISABLED_TARGETS (HWY_SVE | HWY_SVE2 | HWY_SVE_256 | HWY_SVE2_128 | HWY_RVV)
#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "vector_kernels.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace gomoku::engine::HWY_NAMESPACE {
#if HWY_TARGET != HWY_SCALAR && HWY_TARGET != HWY_EMU128

namespace hn = hwy::HWY_NAMESPACE;

using Narrow = hn::CappedTag<std::int16_t, 32>;
using Wide = hn::RepartitionToWide<Narrow>;
using Four = hn::FixedTag<std::int32_t, 4>;
static_assert(kSearchHeadCount == 4 && kPolicyGroup == 4);
constexpr std::size_t kLanes = hn::MaxLanes(Narrow());
constexpr std::size_t kRowParts = kRowSize / kLanes;
constexpr std::size_t kWindowParts = kWindowSize / kLanes;

template <class Channels>
HWY_INLINE hn::Vec<Narrow> load(const Channels& from, std::size_t part) {
    return hn::Load(Narrow(), &from.channels[part * kLanes]);
}

HWY_INLINE hn::Vec<Narrow> load(const Embedding& from, std::size_t part) {
    return hn::PromoteTo(Narrow(),
                         hn::Load(hn::Rebind<std::int8_t, Narrow>(), &from.channels[part * kLanes]));
}

template <class Channels>
HWY_INLINE void store(hn::Vec<Narrow> vector, Channels& to, std::size_t part) {
    hn::Store(vector, Narrow(), &to.channels[part * kLanes]);
}

/// From the mover's view first to Black's first, or back.
HWY_INLINE hn::Vec<Wide> turned(hn::Vec<Wide> features, Colour mover) {
    return mover == Colour::Black ? features : hn::Reverse2(Wide(), features);
}

HWY_INLINE hn::Vec<Narrow> rectified(hn::Vec<Narrow> sum) {
    return hn::Max(sum, hn::Zero(Narrow()));
}

HWY_INLINE hn::Vec<Narrow> window_activation(hn::Vec<Narrow> sum) {
    return hn::ShiftRight<kFilterShift>(rectified(sum));
}

/// Each wide lane gets the products of two neighbouring narrow lanes.
HWY_INLINE hn::Vec<Wide> pair_products(hn::Vec<Narrow> a, hn::Vec<Narrow> b) {
    auto odd = hn::Zero(Wide());
    const auto even = hn::ReorderWidenMulAccumulate(Wide(), a, b, hn::Zero(Wide()), odd);
    return hn::RearrangeToOddPlusEven(even, odd);
}

template <int Shift>
HWY_INLINE void store_bounded(hn::Vec<Wide> sums, int low, std::int16_t* to) {
    const hn::Half<Narrow> half;
    const auto bounded =
        hn::Clamp(hn::ShiftRight<Shift>(sums), hn::Set(Wide(), low), hn::Set(Wide(), kActivationBound));
    hn::StoreU(hn::DemoteTo(half, bounded), half, to);
}

/// `mover` turns the outputs.
template <std::size_t Inputs, std::size_t Outputs>
HWY_INLINE void dense(const Dense<Inputs, Outputs>& layer, const std::int16_t* inputs,
                      const std::int32_t* bias, int low, std::int16_t* outputs,
                      Colour mover = Colour::Black) {
    constexpr std::size_t kParts =
        std::min<std::size_t>(2 * Outputs / kLanes, 8);  // They must fit the registers.
    for (std::size_t output = 0; output < Outputs; output += kParts * kLanes / 2) {
        hn::Vec<Wide> sums[kParts];  // NOLINT(*-c-arrays): std::array would drop the vector attributes.
        for (std::size_t part = 0; part < kParts; ++part)
            sums[part] = hn::LoadU(Wide(), bias + output + part * kLanes / 2);
        const std::int16_t* weights = &layer.weights[layer.index(0, output)];
#pragma GCC unroll 8
        for (std::size_t input = 0; input < Inputs; input += 2, weights += 2 * Outputs) {
            std::int32_t pair = 0;
            std::memcpy(&pair, inputs + input, sizeof pair);
            const auto pairs = hn::BitCast(Narrow(), hn::Set(Wide(), pair));
            for (std::size_t part = 0; part < kParts; ++part)
                sums[part] =
                    hn::Add(sums[part], pair_products(pairs, hn::Load(Narrow(), weights + part * kLanes)));
        }
        for (std::size_t part = 0; part < kParts; ++part)
            store_bounded<kWeightShift>(turned(sums[part], mover), low, outputs + output + part * kLanes / 2);
    }
}

HWY_INLINE void accumulate(hn::Vec<Narrow> gain, std::int32_t* totals) {
    const auto add = [](auto half, std::int32_t* to) HWY_ATTR {
        hn::Store(hn::Add(hn::Load(Wide(), to), hn::PromoteTo(Wide(), half)), Wide(), to);
    };
    add(hn::LowerHalf(hn::Half<Narrow>(), gain), totals);
    add(hn::UpperHalf(hn::Half<Narrow>(), gain), totals + kLanes / 2);
}

/// What each point of the star adds to a window, under each weight.
using Terms = std::array<Window, kStar.size() * kFilterWeights>;

/// A vector for each part of some channels.
template <std::size_t Parts>
struct Vectors {
    hn::Vec<Narrow> parts[Parts];  // NOLINT(*-c-arrays): std::array would drop the vector attributes.

    HWY_INLINE Vectors() {
        for (auto& part : parts) part = hn::Zero(Narrow());
    }
};

/// `gain_of` gives what a part of the point's activations gains.
template <class Gain>
HWY_INLINE void change_point(const Network& network, Gain gain_of, Vectors<kRowParts>& gains, Window* terms) {
#pragma GCC unroll 4
    for (std::size_t window_part = 0; window_part < kWindowParts; ++window_part) {
        Vectors<kFilterWeights> added;
#pragma GCC unroll 3
        for (std::size_t part = window_part; part < kRowParts; part += kWindowParts) {
            const auto gain = gain_of(part);
            gains.parts[part] = hn::Add(gains.parts[part], gain);
            for (std::size_t weight = 0; weight < kFilterWeights; ++weight)
                added.parts[weight] =
                    hn::Add(added.parts[weight], hn::Mul(gain, load(network.filters[weight], part)));
        }
        for (std::size_t weight = 0; weight < kFilterWeights; ++weight)
            store(added.parts[weight], terms[weight], window_part);
    }
}

HWY_INLINE void update_rows(const Network& network, const Update& update, Row* sums, EvalState& state,
                            Terms& terms) {
    Vectors<kRowParts> gains;
    const Row& taken = sums[state.row_places[update.taken]];
    change_point(
        network, [&](std::size_t part) HWY_ATTR { return hn::Neg(rectified(load(taken, part))); }, gains,
        &terms[kStarCentre * kFilterWeights]);
    const Embedding* embeddings = network.embeddings.data();
    std::size_t place = update.row_place;
    for (const LineChange change : update.changes) {
        const Row& before = sums[state.row_places[change.cell]];
        Row& after = sums[place];
        const Embedding& old_line = embeddings[change.before];
        const Embedding& new_line = embeddings[change.after];
        const auto gain_of = [&](std::size_t part) HWY_ATTR {
            const auto old_sum = load(before, part);
            const auto new_sum = hn::Add(hn::Sub(old_sum, load(old_line, part)), load(new_line, part));
            store(new_sum, after, part);
            return hn::Sub(rectified(new_sum), rectified(old_sum));
        };
        change_point(network, gain_of, gains, &terms[change.spoke * kFilterWeights]);
        state.row_places[change.cell] = static_cast<std::uint16_t>(place++);
    }
    for (std::size_t part = 0; part < kRowParts; ++part)
        accumulate(gains.parts[part], &state.accumulator.sums[part * kLanes]);
}

/// Updates the windows that hold `Count` points of the star, and then those that hold more. A loop for each
/// count is short and needs no branch.
template <std::size_t Count = 1>
HWY_INLINE void update_windows(const Terms& terms, Window* windows, const std::uint16_t* places,
                               std::size_t first_place, Vectors<kWindowParts>& gains) {
    constexpr std::size_t kFirst = windows_with_fewer_than(Count);
    constexpr std::size_t kEnd = windows_with_fewer_than(Count + 1);
    // Unrolled, narrow vectors overflow the registers. A window of one vector gains from having no table to
    // read.
#if HWY_MAX_BYTES >= 64
#pragma GCC unroll 128
#else
#pragma GCC unroll 1
#endif
    for (std::size_t index = kFirst; index != kEnd; ++index) {
        const TouchedWindow& touched = kTouchedWindows[index];
        const Window& old = windows[places[touched.step]];
        std::array<const Window*, Count> added;
        for (std::size_t term = 0; term < Count; ++term) added[term] = &terms[touched.terms[term]];
#pragma GCC unroll 4
        for (std::size_t part = 0; part < kWindowParts; ++part) {
            auto window = load(old, part);
            const auto before = window_activation(window);
            for (const Window* term : added) window = hn::Add(window, load(*term, part));
            // It never saturates. Plain additions would be reordered, and spill every term to the stack.
            gains.parts[part] =
                hn::SaturatedAdd(gains.parts[part], hn::Sub(window_activation(window), before));
            store(window, windows[first_place + index], part);
        }
    }
    if constexpr (kEnd < kTouchedWindows.size())
        update_windows<Count + 1>(terms, windows, places, first_place, gains);
}

void update(const Network& network, const Update& update, Activations activations, EvalState& state) {
    Terms terms;
#pragma GCC unroll 128
    for (Window& term : terms) {
        for (std::size_t part = 0; part < kWindowParts; ++part) store(hn::Zero(Narrow()), term, part);
    }
    update_rows(network, update, activations.rows, state, terms);
    Vectors<kWindowParts> gains;
    std::uint16_t* places = &state.window_places[update.taken];
    const std::size_t first_place = update.window_place;
    update_windows(terms, activations.windows, places, first_place, gains);
#pragma GCC unroll 128
    for (std::size_t index = 0; index < kTouchedWindows.size(); ++index)
        places[kTouchedWindows[index].step] = static_cast<std::uint16_t>(first_place + index);
    for (std::size_t part = 0; part < kWindowParts; ++part)
        accumulate(gains.parts[part], &state.accumulator.sums[kRowSize + part * kLanes]);
}

/// Within each block of four lanes, the sums of `a`'s even and odd lanes and of `b`'s, side by side.
template <class Tag>
HWY_INLINE hn::Vec<Wide> fold(Tag tag, hn::Vec<Wide> a, hn::Vec<Wide> b) {
    const auto low = hn::InterleaveLower(tag, hn::BitCast(tag, a), hn::BitCast(tag, b));
    const auto high = hn::InterleaveUpper(tag, hn::BitCast(tag, a), hn::BitCast(tag, b));
    return hn::Add(hn::BitCast(Wide(), low), hn::BitCast(Wide(), high));
}

template <class Tag>
HWY_INLINE auto sum_of_blocks(Tag /*tag*/, hn::Vec<Tag> blocks) {
    if constexpr (hn::MaxLanes(Tag()) == 4) {
        return blocks;
    } else {
        const hn::Half<Tag> half;
        return sum_of_blocks(half, hn::Add(hn::LowerHalf(half, blocks), hn::UpperHalf(half, blocks)));
    }
}

/// The sums of the lanes of four vectors, for little more than the price of one.
template <class Source>
HWY_INLINE hn::Vec<Four> four_sums(Source source) {
    return sum_of_blocks(Wide(), fold(hn::RepartitionToWide<Wide>(), fold(Wide(), source(0), source(1)),
                                      fold(Wide(), source(2), source(3))));
}

struct alignas(64) Features {
    std::array<std::int16_t, kFeatureCount> channels;
};

void heads(const Network& network, std::size_t context, Colour mover, EvalState& state) {
    Features inputs;
    for (std::size_t i = 0; i < kFeatureCount; i += kLanes / 2) {
        store_bounded<kAccumulatorShift>(turned(hn::Load(Wide(), &state.accumulator.sums[i]), mover), 0,
                                         &inputs.channels[i]);
    }
    dense(network.first, inputs.channels.data(), network.first_bias[context].data(), 0, state.hidden.data());
    dense(network.second, state.hidden.data(), network.second_bias.data(), 0, &state.hidden[kFirstSize]);
    const auto sums = four_sums([&](std::size_t head) HWY_ATTR {
        auto total = hn::Zero(Wide());
        for (std::size_t i = 0; i < kHiddenSize; i += kLanes) {
            total = hn::Add(total, pair_products(hn::Load(Narrow(), &state.hidden[i]),
                                                 hn::Load(Narrow(), &network.heads[head][i])));
        }
        return total;
    });
    hn::StoreU(hn::Add(sums, hn::LoadU(Four(), network.head_bias.data())), Four(), state.heads.data());
}

void policies(const Network& network, Colour mover, const EvalState& state, Activations activations,
              const Cells& cells, Policies& policies) {
    Features weights;
    dense(network.policy, &state.hidden[kFirstSize], network.policy_bias.data(), -kActivationBound,
          weights.channels.data(), mover);
    const int last = cells.size() - 1;
    for (int first = 0; first <= last; first += kPolicyGroup) {
        const auto group = four_sums([&](int index) HWY_ATTR {
            const Cell cell = cells[std::min(first + index, last)];
            const Row& row = activations.rows[state.row_places[cell]];
            const Window& window = activations.windows[state.window_places[cell]];
            auto total = hn::Zero(Wide());
            for (std::size_t part = 0; part < kRowParts; ++part)
                total = hn::Add(total, pair_products(rectified(load(row, part)), load(weights, part)));
            for (std::size_t part = 0; part < kWindowParts; ++part)
                total = hn::Add(total, pair_products(window_activation(load(window, part)),
                                                     load(weights, kRowParts + part)));
            return total;
        });
        hn::StoreU(hn::Clamp(hn::ShiftRight<kPolicyShift>(group), hn::Set(Four(), -kPolicyBound),
                             hn::Set(Four(), kPolicyBound)),
                   Four(), &policies[first]);
    }
}

Kernels kernels() {
    return {hwy::TargetName(HWY_TARGET), update, heads, policies};
}

#else

Kernels kernels() {
    return scalar_kernels();
}

#endif
}  // namespace gomoku::engine::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace gomoku::engine {

const std::vector<Kernels>& available_kernels() {
    static const std::vector<Kernels> all = [] {
        // Highway's own dispatch yields only the best target; the tests and the benchmark need each.
        using Source = Kernels (*)();
        const std::initializer_list<std::pair<std::int64_t, Source>> targets{
            {HWY_AVX3, HWY_CHOOSE_AVX3(kernels)}, {HWY_AVX2, HWY_CHOOSE_AVX2(kernels)},
            {HWY_SSE4, HWY_CHOOSE_SSE4(kernels)}, {HWY_SSSE3, HWY_CHOOSE_SSSE3(kernels)},
            {HWY_NEON, HWY_CHOOSE_NEON(kernels)}, {HWY_WASM, HWY_CHOOSE_WASM(kernels)}};
        std::vector<Kernels> found;
        for (const auto& [target, source] : targets) {
            if (source != nullptr && (hwy::SupportedTargets() & target) != 0) found.push_back(source());
        }
        found.push_back(scalar_kernels());
        return found;
    }();
    return all;
}

}  // namespace gomoku::engine
#endif
