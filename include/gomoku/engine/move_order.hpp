#pragma once

#include <algorithm>
#include <cstdlib>
#include <limits>
#include <span>
#include <vector>

#include "gomoku/engine/evaluator.hpp"
#include "gomoku/engine/tuning.hpp"

namespace gomoku::engine {

/// The history heuristic: which points have lately refuted moves, for one colour.
class History {
  public:
    static constexpr int kBits = 12;
    static constexpr int kBound = 1 << kBits;

    int anywhere(Cell cell) const { return anywhere_[cell]; }
    /// Continuation history: as an answer to `last_move`.
    int after(Cell last_move, Cell cell) const { return answers_[slot(last_move, cell)]; }
    /// The move that last refuted `last_move`.
    Cell counter_move(Cell last_move) const { return counter_moves_[last_move]; }

    /// `best` has refuted `last_move`, and the others that were `tried` have not.
    void reward(Cell last_move, std::span<const Cell> tried, Cell best, int depth) {
        const int bonus = std::min(64 + depth * 6, kBound / 4);
        for (const Cell cell : tried) {
            const int step = cell == best ? bonus : -bonus / 2;
            add(anywhere_[cell], step);
            add(answers_[slot(last_move, cell)], 3 * step);  // Each pair is seen far less often.
        }
        counter_moves_[last_move] = static_cast<std::int16_t>(best);
    }

  private:
    /// Few pairs occur in one search, so they share a table that fits the cache.
    static constexpr int kPairSlots = 8192;

    static int slot(Cell last_move, Cell cell) { return (last_move * 1237 + cell) & (kPairSlots - 1); }
    static void add(std::int16_t& value, int step) {
        value = static_cast<std::int16_t>(value + step - value * std::abs(step) / kBound);
    }

    PerCell<std::int16_t> anywhere_{};
    Table<std::int16_t, kPairSlots> answers_{};
    PerCell<std::int16_t> counter_moves_{};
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
