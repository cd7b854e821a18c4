#pragma once

#include <atomic>
#include <cstdint>
#include <optional>
#include <vector>

#include "gomoku/engine/cell.hpp"
#include "gomoku/engine/estimate.hpp"

namespace gomoku::engine {

/// Depths are in fractions of a ply.
inline constexpr int kPly = 16;

enum class Bound : std::uint8_t { Upper = 1, Lower = 2, Exact = 3 };

/// An entry is stored as one atomic word, so threads share the table without locks.
class TranspositionTable {
  public:
    /// What an earlier search learnt about a position.
    struct Entry {
        Cell move = kNoCell;
        Score score = 0;
        int depth = 0;
        Bound bound = Bound::Upper;

        bool at_least(Score floor) const { return bound != Bound::Upper && score >= floor; }
        bool at_most(Score ceiling) const { return bound != Bound::Lower && score <= ceiling; }
    };

    explicit TranspositionTable(std::size_t bytes);

    std::size_t bytes() const { return buckets_.size() * sizeof(Bucket); }
    void clear();
    /// Lets what earlier searches stored give way to the next one.
    void new_search() { generation_ = (generation_ + 1) % kGenerations; }

    void prefetch(std::uint64_t key) const { __builtin_prefetch(&buckets_[index(key)]); }
    /// `ply` converts between distances to a five from the root and from the position.
    std::optional<Entry> probe(std::uint64_t key, int ply) const;
    void store(std::uint64_t key, int ply, Entry entry);

    /// A search comes back to many positions, and the network is most of what one costs.
    std::optional<Estimate> probe_estimate(std::uint64_t key) const;
    void store_estimate(std::uint64_t key, const Estimate& estimate);

  private:
    static constexpr unsigned kGenerations = 16;

    struct alignas(64) Bucket {
        std::array<std::atomic<std::uint64_t>, 4> entries{};
        std::array<std::atomic<std::uint64_t>, 4> estimates{};
    };

    std::size_t index(std::uint64_t key) const {
        return static_cast<std::size_t>(((key >> 32U) * buckets_.size()) >> 32U);
    }

    std::vector<Bucket> buckets_;
    unsigned generation_ = 0;
};

}  // namespace gomoku::engine
