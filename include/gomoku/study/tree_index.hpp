#pragma once

#include <cstdint>
#include <vector>

#include <deque>
#include <map>
#include "gomoku/records/record.hpp"
#include "gomoku/rules/position_key.hpp"

namespace gomoku::study {

PositionKey key_at(const records::Record& record, records::GameTree::Node node);

/// A node that has some position, by whatever order of moves and however turned.
struct Twin {
    records::GameTree::Node node;
    /// From the node's points to that position's.
    Symmetry turn{};
};

/// Finds the nodes of a tree by their positions, for 8 bytes a node.
class TreeIndex {
  public:
    /// More than this many are not looked for.
    static constexpr std::size_t kMostTwins = 100;

    /// Takes in the nodes that are new. A node's position never changes, and none ever leaves the memory.
    void catch_up(const records::Record& record);

    /// The oldest first. A mere remark is no twin of the move before it.
    std::vector<Twin> find(const records::Record& record, const PositionKey& position) const;

  private:
    /// A hash table with chains, where the root's number ends one.
    std::vector<std::uint32_t> first_;
    std::deque<std::uint32_t> next_;
    /// The board that the nodes from each number on were made for. Those of another are out of the tree.
    std::map<records::GameTree::Node, int> sizes_;
};

}  // namespace gomoku::study
