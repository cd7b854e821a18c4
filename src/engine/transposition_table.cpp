#include "gomoku/engine/transposition_table.hpp"

#include <algorithm>
#include <bit>
#include <limits>

namespace gomoku::engine {

namespace {

constexpr int kDepthUnit = kPly / 4;
constexpr std::uint64_t kCheckMask = (1U << 24U) - 1;

struct PackedEntry {
    std::uint64_t check : 24;
    std::uint64_t move : 10;
    std::uint64_t score : 16;
    std::uint64_t depth : 8;
    std::uint64_t bound : 2;  ///< 0 in an unused entry.
    std::uint64_t generation : 4;

    bool holds(std::uint64_t key) const { return check == (key & kCheckMask) && bound != 0; }
};

constexpr std::uint64_t kEstimateCheckMask = (1U << 20U) - 1;
constexpr Score kScoreOffset = kLargestEstimate + 1;

struct PackedEstimate {
    std::uint64_t check : 20;
    std::uint64_t score : 13;  ///< 0 in an unused slot.
    std::uint64_t fall : 11;
    std::uint64_t rise : 11;
    std::uint64_t breadth : 9;
};

/// From bits of the key that neither choose the bucket nor are checked.
std::size_t estimate_slot(std::uint64_t key) {
    return (key >> 20U) & 3U;
}

PackedEntry unpack(const std::atomic<std::uint64_t>& slot) {
    return std::bit_cast<PackedEntry>(slot.load(std::memory_order_relaxed));
}

Score shift_five_distance(Score score, int plies) {
    return is_win(score) ? score + plies : is_loss(score) ? score - plies : score;
}

}  // namespace

TranspositionTable::TranspositionTable(std::size_t bytes)
    : buckets_(std::max<std::size_t>(bytes / sizeof(Bucket), 1)) {}

void TranspositionTable::clear() {
    for (Bucket& bucket : buckets_) {
        for (auto& slot : bucket.entries) slot.store(0, std::memory_order_relaxed);
        for (auto& slot : bucket.estimates) slot.store(0, std::memory_order_relaxed);
    }
    generation_ = 0;
}

std::optional<TranspositionTable::Entry> TranspositionTable::probe(std::uint64_t key, int ply) const {
    for (const auto& slot : buckets_[index(key)].entries) {
        if (const PackedEntry packed = unpack(slot); packed.holds(key)) {
            return Entry{static_cast<Cell>(packed.move),
                         shift_five_distance(static_cast<Score>(packed.score) - kInfinite, -ply),
                         static_cast<int>(packed.depth) * kDepthUnit, static_cast<Bound>(packed.bound)};
        }
    }
    return std::nullopt;
}

void TranspositionTable::store(std::uint64_t key, int ply, Entry entry) {
    const int depth = std::clamp((entry.depth + kDepthUnit - 1) / kDepthUnit, 0, 255);
    auto& entries = buckets_[index(key)].entries;
    auto* victim = entries.data();
    int least_worth = std::numeric_limits<int>::max();
    for (auto& slot : entries) {
        const PackedEntry old = unpack(slot);
        if (old.holds(key)) {
            const bool keeps = entry.bound != Bound::Exact && !is_decided(entry.score) &&
                               old.generation == generation_ && static_cast<int>(old.depth) > depth + 12;
            if (keeps) return;
            if (entry.move == kNoCell) entry.move = static_cast<Cell>(old.move);
            victim = &slot;
            break;
        }
        const auto age =
            static_cast<int>((generation_ - static_cast<unsigned>(old.generation)) % kGenerations);
        const int worth = old.bound == 0 ? -1000 : static_cast<int>(old.depth) - 16 * age;
        if (worth < least_worth) {
            least_worth = worth;
            victim = &slot;
        }
    }
    const PackedEntry packed{key & kCheckMask,
                             static_cast<unsigned>(entry.move) & 1023U,
                             static_cast<std::uint16_t>(shift_five_distance(entry.score, ply) + kInfinite),
                             static_cast<std::uint8_t>(depth),
                             static_cast<unsigned>(entry.bound) & 3U,
                             generation_ % kGenerations};
    victim->store(std::bit_cast<std::uint64_t>(packed), std::memory_order_relaxed);
}

std::optional<Estimate> TranspositionTable::probe_estimate(std::uint64_t key) const {
    const auto packed = std::bit_cast<PackedEstimate>(
        buckets_[index(key)].estimates[estimate_slot(key)].load(std::memory_order_relaxed));
    if (packed.check != (key & kEstimateCheckMask) || packed.score == 0) return std::nullopt;
    return Estimate{static_cast<Score>(packed.score) - kScoreOffset, static_cast<Score>(packed.fall),
                    static_cast<Score>(packed.rise), static_cast<int>(packed.breadth)};
}

void TranspositionTable::store_estimate(std::uint64_t key, const Estimate& estimate) {
    const PackedEstimate packed{
        key & kEstimateCheckMask, static_cast<unsigned>(estimate.score + kScoreOffset) & 8191U,
        static_cast<unsigned>(estimate.fall) & unsigned{Estimate::kLargestSwing},
        static_cast<unsigned>(estimate.rise) & unsigned{Estimate::kLargestSwing},
        static_cast<unsigned>(estimate.breadth) & unsigned{Estimate::kLargestBreadth}};
    buckets_[index(key)].estimates[estimate_slot(key)].store(std::bit_cast<std::uint64_t>(packed),
                                                             std::memory_order_relaxed);
}

}  // namespace gomoku::engine
