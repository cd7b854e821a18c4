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
static_assert(kHeadCount == 4 && kPolicyGroup == 4);
constexpr std::size_t kLanes = hn::MaxLanes(Narrow());
constexpr std::size_t kRowParts = kRowSize / kLanes;

HWY_INLINE hn::Vec<Narrow> load(const Row& row, std::size_t part) {
    return hn::Load(Narrow(), &row.channels[part * kLanes]);
}

HWY_INLINE hn::Vec<Narrow> rectified(hn::Vec<Narrow> sum) {
    return hn::Max(sum, hn::Zero(Narrow()));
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

template <std::size_t Inputs, std::size_t Outputs>
HWY_INLINE void dense(const Dense<Inputs, Outputs>& layer, const std::int16_t* inputs,
                      const std::int32_t* bias, int low, std::int16_t* outputs) {
    constexpr std::size_t kParts = 2 * Outputs / kLanes;
    hn::Vec<Wide> sums[kParts];  // NOLINT(*-c-arrays): std::array would drop the vector attributes.
    for (std::size_t part = 0; part < kParts; ++part)
        sums[part] = hn::LoadU(Wide(), bias + part * kLanes / 2);
#pragma GCC unroll 8
    for (std::size_t input = 0; input < Inputs; input += 2) {
        std::int32_t pair = 0;
        std::memcpy(&pair, inputs + input, sizeof pair);
        const auto pairs = hn::BitCast(Narrow(), hn::Set(Wide(), pair));
        for (std::size_t part = 0; part < kParts; ++part) {
            const auto weights = hn::Load(Narrow(), &layer.weights[input * Outputs + part * kLanes]);
            sums[part] = hn::Add(sums[part], pair_products(pairs, weights));
        }
    }
    for (std::size_t part = 0; part < kParts; ++part)
        store_bounded<kWeightShift>(sums[part], low, outputs + part * kLanes / 2);
}

void update(const Network& network, std::span<const LineChange> changes, Cell taken, Row* sums,
            std::size_t place, EvalState& state) {
    const Row* rows = network.rows.data();
    hn::Vec<Narrow> gains[kRowParts];  // NOLINT(*-c-arrays)
    for (std::size_t part = 0; part < kRowParts; ++part)
        gains[part] = hn::Neg(rectified(load(sums[state.places[taken]], part)));
    for (const LineChange change : changes) {
        const Row& sum = sums[state.places[change.cell]];
        for (std::size_t part = 0; part < kRowParts; ++part) {
            const auto before = load(sum, part);
            const auto after =
                hn::Add(hn::Sub(before, load(rows[change.before], part)), load(rows[change.after], part));
            hn::Store(after, Narrow(), &sums[place].channels[part * kLanes]);
            gains[part] = hn::Add(gains[part], hn::Sub(rectified(after), rectified(before)));
        }
        state.places[change.cell] = static_cast<std::uint16_t>(place++);
    }
    const auto add = [&](std::size_t channel, auto gain) HWY_ATTR {
        std::int32_t* total = &state.accumulator.sums[channel];
        hn::Store(hn::Add(hn::Load(Wide(), total), hn::PromoteTo(Wide(), gain)), Wide(), total);
    };
    for (std::size_t part = 0; part < kRowParts; ++part) {
        add(part * kLanes, hn::LowerHalf(hn::Half<Narrow>(), gains[part]));
        add(part * kLanes + kLanes / 2, hn::UpperHalf(hn::Half<Narrow>(), gains[part]));
    }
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

Heads heads(const Network& network, std::size_t context, std::size_t own_view, EvalState& state) {
    Row inputs;
    for (std::size_t i = 0; i < kRowSize; i += kLanes / 2) {
        store_bounded<kAccumulatorShift>(hn::Load(Wide(), &state.accumulator.sums[(own_view + i) % kRowSize]),
                                         0, &inputs.channels[i]);
    }
    dense(network.first, inputs.channels.data(), network.first_bias[context].data(), 0, state.hidden.data());
    dense(network.second, state.hidden.data(), network.second_bias.data(), 0, &state.hidden[kHiddenSize]);
    const auto sums = four_sums([&](std::size_t head) HWY_ATTR {
        auto total = hn::Zero(Wide());
        for (std::size_t i = 0; i < 2 * kHiddenSize; i += kLanes) {
            total = hn::Add(total, pair_products(hn::Load(Narrow(), &state.hidden[i]),
                                                 hn::Load(Narrow(), &network.heads[head][i])));
        }
        return total;
    });
    Heads result;
    hn::StoreU(hn::Add(sums, hn::LoadU(Four(), network.head_bias.data())), Four(), result.data());
    return result;
}

void policies(const Network& network, std::size_t own_view, const EvalState& state, const Row* sums,
              const Cells& cells, Policies& policies) {
    Row outputs;
    dense(network.policy, state.hidden.data(), network.policy_bias.data(), -kActivationBound,
          outputs.channels.data());
    hn::Vec<Narrow> weights[kRowParts];  // NOLINT(*-c-arrays)
    for (std::size_t part = 0; part < kRowParts; ++part)
        weights[part] = load(outputs, (part + own_view / kLanes) % kRowParts);
    const int last = cells.size() - 1;
    for (int first = 0; first <= last; first += kPolicyGroup) {
        const auto group = four_sums([&](int index) HWY_ATTR {
            const Row& sum = sums[state.places[cells[std::min(first + index, last)]]];
            auto total = hn::Zero(Wide());
            for (std::size_t part = 0; part < kRowParts; ++part)
                total = hn::Add(total, pair_products(rectified(load(sum, part)), weights[part]));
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
