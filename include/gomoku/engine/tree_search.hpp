#pragma once

#include <functional>
#include <vector>

#include "gomoku/engine/memory.hpp"
#include "gomoku/engine/move_order.hpp"

namespace gomoku::engine {

/// One thread's alpha-beta search below the root.
class TreeSearch {
  public:
    /// `should_stop` is asked every few hundred nodes, with the node count.
    TreeSearch(Position position, const Evaluator& evaluator, const Tuning& tuning, Memory& memory,
               std::function<bool(std::uint64_t)> should_stop);

    /// The root's `moves`, the most promising first.
    std::vector<MoveQueue::Rated> ordered(const Cells& moves);

    /// The score of the root move `cell`, with `depth` left after it. Means nothing once `stopped`.
    Score score_move(Cell cell, Score alpha, Score beta, int depth);
    /// The best play after the move last scored inside its window.
    std::vector<Cell> continuation() const { return {frames_[1].line.begin(), frames_[1].line.end()}; }

    /// How much less deeply the `number`th move is searched, when rated `gap` below the best.
    int reduction(int depth, int number, int gap) const;

    bool stopped() const { return stopped_; }
    std::uint64_t nodes() const { return position_.nodes(); }

  private:
    static constexpr int kMostPlies = 120;

    /// What the search keeps for each ply of the current line.
    struct Frame {
        Appraisal appraisal;
        Cell played = kNoCell;  ///< The move that led here.
        Cell killer = kNoCell;
        FixedList<Cell, kMostPlies> line;
    };

    /// The arguments of one node.
    struct Node {
        Score alpha;
        Score beta;
        int depth;
        int ply;
        bool expects_cut = false;
        Cell excluded = kNoCell;

        bool is_principal() const { return beta - alpha > 1; }
    };

    /// The state of one node's move loop.
    struct Tally {
        Score best = -kInfinite;
        Cell best_move = kNoCell;
        FixedList<Cell, kMostPoints> tried;
    };

    Score search(Node node);
    Score after(Cell cell, Score alpha, Score beta, int depth, int ply, bool expects_cut);
    Score answer_four(const Node& node);
    Score leaf(const Node& node, Score estimate);
    std::optional<Score> prune(const Node& node, Score estimate);
    Score expand(const Node& node, const std::optional<Recollection>& known);
    int singular_extension(const Node& node, const Recollection& known);
    bool try_move(const Node& node, Cell cell, int depth, int reduction, Tally& tally);
    void try_queue(const Node& node, const Cells& moves, int depth, bool defending, Tally& tally);
    void fill(MoveQueue& queue, const Cells& moves, int ply);
    void learn(const Node& node, const Tally& tally);
    void extend_line(int ply, Cell cell);
    bool must_stop();

    Frame& frame(int ply) { return frames_[static_cast<std::size_t>(ply)]; }

    Position position_;
    Evaluator evaluator_;
    Tuning tuning_;
    Memory& memory_;
    std::function<bool(std::uint64_t)> should_stop_;
    History history_;
    std::vector<Frame> frames_;
    std::uint64_t next_check_ = 0;
    bool stopped_ = false;
};

}  // namespace gomoku::engine
