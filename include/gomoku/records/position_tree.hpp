#pragma once

#include <functional>
#include <span>

#include "gomoku/records/game_tree.hpp"
#include "gomoku/records/progress.hpp"
#include "gomoku/rules/rule.hpp"
#include "gomoku/rules/symmetry.hpp"

namespace gomoku::records {

/// Positions that come in no order, each turned any way.
struct LoosePositions {
    Rule rule = Rule::Freestyle;
    int size = kClassicSize;
    std::size_t count = 0;
    /// One position's stones in turn, Black's first, with a pass where a colour has too few.
    std::function<std::vector<Move>(std::size_t index)> moves;
    /// Among the moves from one position, those that lead to a higher merit come first.
    std::function<int(std::size_t index)> merit;
};

/// A node that stands for one of the positions.
struct PlacedPosition {
    GameTree::Node node;
    std::size_t index;
    /// From the position's own points to the tree's.
    Symmetry turn;
    /// Of the nodes for this position, this one has the continuations.
    bool is_main;
};

/// Joins the positions into `tree`, with a node for each legal move that leads from one to another. One that
/// none leads to gets a line of its own. Returns how many were left out as repeats. Throws Error if the tree
/// gets too large.
std::size_t join_positions(const LoosePositions& positions, GameTree& tree,
                           const std::function<void(const PlacedPosition&)>& place,
                           const OnProgress& progress = {});

}  // namespace gomoku::records
