#pragma once

#include <functional>

#include "gomoku/study/tree_index.hpp"

namespace gomoku::study {

/// Told of each change to a node that was there before.
struct MergeListener {
    /// It has just become the last child of such a node.
    std::function<void(records::GameTree::Node)> on_added = [](records::GameTree::Node) {};
    /// Its comment, properties or decisions are about to change.
    std::function<void(records::GameTree::Node)> on_rewriting = [](records::GameTree::Node) {};
};

/// Adds each line, comment and mark of `other` that `record` lacks. Where a move mirrors one that it has, all
/// that follows is turned to fit. Throws Error, and then changes nothing.
void merge_into(records::Record& record, const TreeIndex& index, const records::Record& other,
                const MergeListener& listener);

/// A new last child that sets up `board`, with `to_move` to move.
records::GameTree::Node append_set_up(records::Record& record, records::GameTree::Node parent,
                                      const Board& board, Colour to_move);

}  // namespace gomoku::study
