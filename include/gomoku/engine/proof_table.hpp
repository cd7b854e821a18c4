#pragma once

#include <atomic>
#include <memory>
#include <mutex>
#include <unordered_map>
#include <vector>

#include "gomoku/engine/proof_board.hpp"
#include "gomoku/engine/score.hpp"

namespace gomoku::engine {

/// What the threads of one proof share. They all walk the same tree, and each prefers defences that no other
/// is at.
class ProofTable {
  public:
    /// Of a position with the attacker to move.
    struct Entry {
        std::shared_ptr<const Win> win{};
        /// The move that is being proved, so that a thread that joins in takes the same.
        Cell trying = kNoCell;
        Score score = 0;
        /// In the round `round`.
        std::vector<Point> failed{};
        int round = 0;
        bool is_given_up = false;
        int visitors = 0;
    };

    template <class Use>
    auto with(std::uint64_t key, int round, Use use) {
        const std::scoped_lock lock(mutex_);
        Entry& entry = entries_[key];
        if (entry.round < round) entry = {.win = entry.win, .round = round, .visitors = entry.visitors};
        return use(entry);
    }

    bool is_visited(std::uint64_t key) {
        const std::scoped_lock lock(mutex_);
        const auto found = entries_.find(key);
        return found != entries_.end() && found->second.visitors > 0 && !found->second.win;
    }

    std::size_t bytes() {
        constexpr std::size_t kOverhead = 64;
        const std::scoped_lock lock(mutex_);
        return entries_.size() * (kOverhead + sizeof(Entry) + sizeof(Win));
    }

    /// Keeps only the moves that are being tried. No thread may be at work.
    void forget_results() {
        std::erase_if(entries_,
                      [](const auto& each) { return each.second.win || each.second.trying == kNoCell; });
    }

    std::atomic<std::uint64_t> quiet_wins = 0;

  private:
    std::mutex mutex_;
    std::unordered_map<std::uint64_t, Entry> entries_;
};

}  // namespace gomoku::engine
