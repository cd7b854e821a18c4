#pragma once

#include <algorithm>
#include <cstdlib>
#include <limits>
#include <vector>

#include "gomoku/engine/evaluator.hpp"
#include "gomoku/engine/tuning.hpp"

namespace gomoku::engine {

/// The history heuristic: which points have lately refuted moves, for each colour.
class History {
  public:
    static constexpr int kBits = 12;
    static constexpr int kBound = 1 << kBits;

    int operator()(Colour colour, Cell cell) const { return values_[colour][cell]; }

    void reward(Colour colour, Cell cell, int bonus) {
        std::int16_t& value = values_[colour][cell];
        value = static_cast<std::int16_t>(value + bonus - value * std::abs(bonus) / kBound);
    }

  private:
    PerColour<PerCell<std::int16_t>> values_{};
};

/// Moves, handed out best first. Most nodes need only a few, so they are never sorted.
class MovePicker {
  public:
    struct Scored {
        Cell cell;
        int priority;  ///< Its policy, with the search's bonuses if there is a search.
    };

    /// `priority_of` takes an index into `moves`, which must outlive the picker.
    template <class Priority>
    MovePicker(const Cells& moves, Priority priority_of) : moves_(moves), left_(moves.size()) {
        for (int i = 0; i < left_; ++i) priorities_[i] = static_cast<std::int16_t>(priority_of(i));
        std::fill_n(&priorities_[left_], kRun, kTaken);
    }

    bool empty() const { return left_ == 0; }

    /// Written so that any compiler makes vector code of it.
    Scored pop() {
        const auto end = static_cast<std::int16_t>((moves_.size() + kRun - 1) / kRun * kRun);
        std::int16_t best = kTaken;
        for (std::int16_t i = 0; i < end; ++i) best = std::max(best, priorities_[i]);
        std::int16_t index = 0;
        for (std::int16_t i = 0; i < end; ++i)
            index = std::max(index, static_cast<std::int16_t>(i & -static_cast<int>(priorities_[i] == best)));
        priorities_[index] = kTaken;
        --left_;
        return {moves_[index], best};
    }

    std::vector<Scored> pop_all() {
        std::vector<Scored> order;
        while (!empty()) order.push_back(pop());
        return order;
    }

  private:
    static constexpr int kRun = 16;
    static constexpr std::int16_t kTaken = std::numeric_limits<std::int16_t>::min();

    const Cells& moves_;
    int left_;
    Table<std::int16_t, kMostPoints + kRun> priorities_;
};

}  // namespace gomoku::engine
