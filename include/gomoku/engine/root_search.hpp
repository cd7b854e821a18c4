#pragma once

#include <vector>

#include "gomoku/engine/engine.hpp"
#include "gomoku/engine/tree_search.hpp"

namespace gomoku::engine {

/// One thread's iterative deepening over the moves of the root.
class RootSearch {
  public:
    RootSearch(TreeSearch& tree, const Cells& moves, const Limits& limits, const Tuning& tuning);

    /// Searches `depth` plies deep. If it is stopped on the way, what it had already proved better stands.
    void deepen(int depth);

    std::vector<Line> lines() const;

  private:
    struct RootMove {
        Cell cell;
        int gap;  ///< Its policy below the best.
        Score bonus;
        Score score = -kInfinite;
        std::vector<Cell> continuation{};
    };

    void aspiration_search(std::size_t rank, int depth);
    Score search(std::size_t rank, Score alpha, Score beta, int depth);
    Score score_with_bonus(const RootMove& move, Score alpha, Score beta, int depth);

    TreeSearch& tree_;
    std::vector<RootMove> root_moves_;  ///< Best first.
    std::size_t lines_;
    const Tuning& tuning_;
};

}  // namespace gomoku::engine
