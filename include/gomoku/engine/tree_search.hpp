#pragma once

#include <functional>
#include <optional>
#include <vector>

#include "gomoku/engine/correction.hpp"
#include "gomoku/engine/move_order.hpp"
#include "gomoku/engine/transposition_table.hpp"

namespace gomoku::engine {

/// One thread's principal variation search below the root.
class TreeSearch {
  public:
    /// `should_stop` is asked every few dozen nodes, with the node count.
    TreeSearch(Position position, const Network& network, const Kernels& kernels, const Tuning& tuning,
               TranspositionTable& table, std::function<bool(std::uint64_t)> should_stop);

    /// The root's `moves`, the most promising first.
    std::vector<MovePicker::Scored> ordered(const Cells& moves);

    /// Of the root.
    Score drawishness() { return evaluator_.drawishness(position_); }

    /// The score of the root move `cell`, with `depth` left after it. Means nothing once `stopped`.
    Score score_move(Cell cell, Score alpha, Score beta, int depth);
    /// The best play after the move last scored inside its window.
    std::vector<Cell> continuation() const { return {stack_[1].pv.begin(), stack_[1].pv.end()}; }

    /// The same as far as the table has it, for a root move that failed high.
    std::vector<Cell> continuation_in_table(Cell cell) const;

    /// Late move reduction: how much less deeply the `number`th move is searched, `gap` below the best in
    /// policy.
    int reduction(int depth, int number, int gap) const;

    bool stopped() const { return stopped_; }
    std::uint64_t nodes() const { return position_.nodes(); }

  private:
    using TableEntry = TranspositionTable::Entry;

    static constexpr int kMostPlies = 120;

    /// What the search keeps for each ply of the current line.
    struct StackFrame {
        Estimate estimate{};  ///< With its score corrected.
        Correction::Kind kind;
        Cell played = kNoCell;  ///< The move that led here.
        Cell killer = kNoCell;
        FixedList<Cell, kMostPlies> pv;
    };

    /// The arguments of one node.
    struct Node {
        Score alpha;
        Score beta;
        int depth;
        int ply;
        bool cut_node = false;

        bool is_pv() const { return beta - alpha > 1; }
    };

    /// The state of one node's move loop.
    struct MoveLoop {
        Score best = -kInfinite;
        Cell best_move = kNoCell;
        FixedList<Cell, kMostPoints> tried;
    };

    Score search(Node node);
    Score search_child(Cell cell, Score alpha, Score beta, int depth, int ply, bool cut_node);
    void evaluate(StackFrame& here);
    Score answer_four(const Node& node);
    Score quiescence(const Node& node, Score static_eval);
    std::optional<Score> prune_by_eval(const Node& node, Score static_eval);
    Score search_moves(const Node& node, const std::optional<TableEntry>& entry);
    int move_cost(const Estimate& estimate, bool defending) const;
    bool search_move(const Node& node, Cell cell, int depth, int reduction, MoveLoop& loop);
    void search_picked(const Node& node, const Cells& moves, int depth, bool defending, MoveLoop& loop);
    MovePicker order(const Cells& moves, int ply);
    void learn(const Node& node, const MoveLoop& loop, const TableEntry& result);
    void update_pv(int ply, Cell cell);
    bool must_stop();

    StackFrame& frame(int ply) { return stack_[static_cast<std::size_t>(ply)]; }

    Position position_;
    Evaluator evaluator_;
    Tuning tuning_;
    TranspositionTable& table_;
    std::function<bool(std::uint64_t)> should_stop_;
    PerColour<History> history_;
    Correction correction_;
    std::vector<StackFrame> stack_;
    std::uint64_t next_check_ = 0;
    bool stopped_ = false;
};

}  // namespace gomoku::engine
