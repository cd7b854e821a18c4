#pragma once

#include <algorithm>
#include <cstdlib>
#include <vector>

#include "gomoku/engine/evaluator.hpp"
#include "gomoku/engine/tuning.hpp"

namespace gomoku::engine {

/// The history heuristic: which points have lately refuted moves, for each colour.
class History {
  public:
    static constexpr int kBound = 4096;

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

    void push(Cell cell, int priority) { packed_.push(priority * kCellCount + cell); }
    bool empty() const { return packed_.empty(); }

    Scored pop() {
        int best = packed_[0];
        for (const int packed : packed_) best = std::max(best, packed);
        *std::find(packed_.begin(), packed_.end(), best) = packed_[packed_.size() - 1];
        packed_.resize(packed_.size() - 1);
        const Cell cell = best & (kCellCount - 1);
        return {cell, (best - cell) / kCellCount};
    }

    std::vector<Scored> pop_all() {
        std::vector<Scored> order;
        while (!empty()) order.push_back(pop());
        return order;
    }

  private:
    FixedList<int, kMostPoints> packed_;
};

}  // namespace gomoku::engine
