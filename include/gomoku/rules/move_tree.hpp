#pragma once

#include <cstddef>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "gomoku/rules/point.hpp"

namespace gomoku {

/// Moves with their variations and comments. Colours alternate along every line.
class MoveTree {
  public:
    using Node = std::size_t;

    /// Stands for the start, before any move.
    static constexpr Node kRoot = 0;
    static constexpr std::size_t kMostMoves = 1'000'000;
    static constexpr std::size_t kLongestLine = 2'000;

    /// The child of `parent` with this move, added as its last if it has none. Throws Error past the limits.
    Node add(Node parent, Move move);
    /// Takes a node out of the tree, with all that follows it.
    void remove(Node node);
    /// Makes the way to `node` the main line.
    void promote(Node node);

    Move move(Node node) const { return nodes_[node].move; }
    Node parent(Node node) const { return nodes_[node].parent; }
    /// The first continues the main line.
    const std::vector<Node>& children(Node node) const { return nodes_[node].children; }
    /// How many moves lead to `node`.
    std::size_t depth(Node node) const { return nodes_[node].depth; }
    const std::string& comment(Node node) const { return nodes_[node].comment; }
    /// Adds a paragraph to the node's comment.
    void annotate(Node node, std::string_view text);

    /// Where following first children from `node` ends.
    Node end_of_line(Node node = kRoot) const;
    /// The nodes after the root, up to and including `node`.
    std::vector<Node> path_to(Node node) const;
    std::vector<Move> moves_to(Node node) const;
    std::vector<Move> main_line() const { return moves_to(end_of_line()); }
    std::size_t main_length() const { return depth(end_of_line()); }

    bool has_variations(Node from = kRoot) const;
    bool has_comments(Node from = kRoot) const;

  private:
    struct Entry {
        Move move;
        Node parent = kRoot;
        std::size_t depth = 0;
        std::vector<Node> children{};
        std::string comment{};
    };

    std::vector<Entry> nodes_{Entry{}};
};

}  // namespace gomoku
