#pragma once

#include <deque>
#include <optional>
#include <unordered_set>
#include <vector>

#include "gomoku/base/random.hpp"
#include "gomoku/records/record.hpp"
#include "gomoku/rules/symmetry.hpp"

namespace gomoku::study {

/// Practice of a tree from one of its nodes. The computer plays the tree's replies, and the player must find
/// one of the tree's moves. A line comes back until it has been played to its end with no slip.
class Drill {
  public:
    using Node = records::GameTree::Node;

    enum class State : std::uint8_t { PlayersTurn, ComputersTurn, LineEnded, AllLearnt };

    /// `record` must outlive the drill, unchanged.
    Drill(const records::Record& record, Node start, Colour player, Symmetry turn, std::uint64_t seed);

    State state() const;
    Colour player() const { return player_; }
    Node node() const { return node_; }
    /// How the board is shown.
    Symmetry turn() const { return turn_; }
    /// The last try at this position, if it was wrong.
    Move miss() const { return miss_; }
    /// The moves that are right here, once the player has asked for them.
    const std::vector<Point>& told() const { return told_; }
    bool is_flawless() const { return is_flawless_; }
    std::size_t lines_learnt() const { return lines_learnt_; }
    std::size_t slips() const { return slips_; }

    /// The mirror image of a right move is right too, and the board is turned to suit it.
    void attempt(Point point);
    void tell();
    void reply();
    void next_line();

  private:
    std::vector<Node> unlearnt_replies(Node node) const;
    void slip();
    void advance(Node node);

    const records::Record& record_;
    Node start_;
    Colour player_;
    Symmetry first_turn_;
    Random random_;

    Node node_;
    std::deque<Node> way_;  ///< Back from here to the start.
    Symmetry turn_;
    Move miss_;
    std::vector<Point> told_;
    bool is_flawless_ = true;
    std::unordered_set<Node> learnt_;
    std::size_t lines_learnt_ = 0;
    std::size_t slips_ = 0;
};

}  // namespace gomoku::study
