#pragma once

#include <cstddef>
#include <cstdint>
#include <iterator>

namespace gomoku {

/// SplitMix64. Unlike the standard distributions, it gives the same numbers on every system.
class Random {
  public:
    explicit constexpr Random(std::uint64_t seed) : state_(seed) {}

    constexpr std::uint64_t next() {
        std::uint64_t mixed = state_ += 0x9E3779B97F4A7C15U;
        mixed = (mixed ^ (mixed >> 30U)) * 0xBF58476D1CE4E5B9U;
        mixed = (mixed ^ (mixed >> 27U)) * 0x94D049BB133111EBU;
        return mixed ^ (mixed >> 31U);
    }

    /// From `low` to `high`, both included.
    int between(int low, int high) {
        const int count = high - low + 1;
        return low + static_cast<int>(next() % static_cast<std::uint64_t>(count));
    }

    /// From 0 up to 1.
    double fraction() { return static_cast<double>(next() >> 11U) * 0x1p-53; }

    bool chance(int percent) { return between(0, 99) < percent; }

    template <class Range>
    auto pick(const Range& range) {
        return range[next() % std::size(range)];
    }

    template <class Range>
    void shuffle(Range& range) {
        for (std::size_t left = std::size(range); left > 1; --left)
            std::swap(range[left - 1], range[next() % left]);
    }

  private:
    std::uint64_t state_;
};

}  // namespace gomoku
