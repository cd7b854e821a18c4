#pragma once

#include <chrono>
#include <cstdint>
#include <functional>
#include <optional>
#include <stop_token>
#include <vector>

#include "gomoku/engine/evaluator.hpp"
#include "gomoku/engine/transposition_table.hpp"
#include "gomoku/engine/tuning.hpp"

namespace gomoku::engine {

using Milliseconds = std::chrono::milliseconds;

inline constexpr int kDeepest = 60;

/// When a search ends, and what it looks at. The first iteration always completes.
struct Limits {
    std::optional<Milliseconds> time{};
    /// No new iteration starts after this, which saves time on a game clock.
    std::optional<Milliseconds> soft_time{};
    std::optional<std::uint64_t> nodes{};
    int depth = kDeepest;
    /// How many of the best moves get an exact score.
    int lines = 1;
    int threads = 1;
    /// The only moves to consider, if any are given.
    std::vector<Point> among{};
    /// Whether a move with no alternative is searched for its score anyway.
    bool needs_score = false;
};

struct Line {
    Score score = 0;
    std::vector<Point> moves;
};

struct Report {
    /// Best first; empty if the game is over or there is no legal move.
    std::vector<Line> lines;
    int depth = 0;
    std::uint64_t nodes = 0;
    Milliseconds time{};

    Move best_move() const { return lines.empty() ? Move() : lines.front().moves.front(); }
    Score score() const { return lines.empty() ? 0 : lines.front().score; }
};

/// Called on the searching thread after each iteration.
using Progress = std::function<void(const Report&)>;

/// The search, with the transposition table that it keeps from move to move. It runs one search at a time.
class Engine {
  public:
    static constexpr std::size_t kDefaultTableBytes = std::size_t{16} << 20U;

    explicit Engine(std::size_t table_bytes = kDefaultTableBytes, Evaluator evaluator = Evaluator(),
                    const Tuning& tuning = {})
        : table_(table_bytes), evaluator_(evaluator), tuning_(tuning) {}

    /// Blocks until a limit is reached or a stop is requested. On one thread and without a time limit, the
    /// result is the same on every machine.
    Report search(const Game& game, const Limits& limits, const std::stop_token& stop = {},
                  const Progress& progress = {});

    void clear_table() { table_.clear(); }

  private:
    TranspositionTable table_;
    Evaluator evaluator_;
    Tuning tuning_;
};

}  // namespace gomoku::engine
