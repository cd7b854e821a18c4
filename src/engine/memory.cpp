#include "gomoku/engine/memory.hpp"

#include <algorithm>
#include <bit>
#include <limits>

namespace gomoku::engine {

namespace {

constexpr int kDepthUnit = kPly / 4;
constexpr std::uint64_t kCheckMask = (1U << 24U) - 1;

struct Entry {
    std::uint64_t check : 24;
    std::uint64_t move : 10;
    std::uint64_t score : 16;
    std::uint64_t depth : 8;
    std::uint64_t bound : 2;  ///< 0 in an unused entry.
    std::uint64_t generation : 4;

    bool holds(std::uint64_t key) const { return check == (key & kCheckMask) && bound != 0; }
};

Entry read(const std::atomic<std::uint64_t>& slot) {
    return std::bit_cast<Entry>(slot.load(std::memory_order_relaxed));
}

Score moved_by(Score score, int plies) {
    return is_win(score) ? score + plies : is_loss(score) ? score - plies : score;
}

}  // namespace

Memory::Memory(std::size_t bytes) : buckets_(std::max<std::size_t>(bytes / sizeof(Bucket), 1)) {}

void Memory::clear() {
    for (Bucket& bucket : buckets_) {
        for (auto& slot : bucket.entries) slot.store(0, std::memory_order_relaxed);
    }
    generation_ = 0;
}

std::optional<Recollection> Memory::recall(std::uint64_t key, int ply) const {
    for (const auto& slot : buckets_[index(key)].entries) {
        if (const Entry entry = read(slot); entry.holds(key)) {
            return Recollection{static_cast<Cell>(entry.move),
                                moved_by(static_cast<Score>(entry.score) - kInfinite, -ply),
                                static_cast<int>(entry.depth) * kDepthUnit, static_cast<Bound>(entry.bound)};
        }
    }
    return std::nullopt;
}

void Memory::store(std::uint64_t key, int ply, Recollection recollection) {
    const int depth = std::clamp((recollection.depth + kDepthUnit - 1) / kDepthUnit, 0, 255);
    auto& entries = buckets_[index(key)].entries;
    auto* victim = entries.data();
    int least_worth = std::numeric_limits<int>::max();
    for (auto& slot : entries) {
        const Entry old = read(slot);
        if (old.holds(key)) {
            const bool keeps = recollection.bound != Bound::Exact && !is_decided(recollection.score) &&
                               old.generation == generation_ && static_cast<int>(old.depth) > depth + 12;
            if (keeps) return;
            if (recollection.move == kNoCell) recollection.move = static_cast<Cell>(old.move);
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
    const Entry entry{key & kCheckMask,
                      static_cast<unsigned>(recollection.move) & 1023U,
                      static_cast<std::uint16_t>(moved_by(recollection.score, ply) + kInfinite),
                      static_cast<std::uint8_t>(depth),
                      static_cast<unsigned>(recollection.bound) & 3U,
                      generation_ % kGenerations};
    victim->store(std::bit_cast<std::uint64_t>(entry), std::memory_order_relaxed);
}

}  // namespace gomoku::engine
