#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <vector>

#include "gomoku/rules/action.hpp"

namespace gomoku::records {

/// Moves with their variations and comments. Colours alternate along every line.
class GameTree {
  public:
    using Node = std::size_t;

    /// Stands for the start, before any move.
    static constexpr Node kRoot = 0;
    static constexpr std::size_t kMostMoves = 1'000'000;
    static constexpr std::size_t kLongestLine = 2'000;

    /// The child of `parent` with this move, added as its last if it has none. Throws Error past the limits.
    Node add(Node parent, Move move);
    /// Takes a node out of the tree, with all that follows it. A main line that ran through it stops there.
    void remove(Node node);
    /// Makes the way to `node` the whole main line. Whatever follows it stays, as variations.
    void set_main_line(Node node);

    Move move(Node node) const { return nodes_[node].move; }
    Node parent(Node node) const { return nodes_[node].parent; }
    /// The first continues the line.
    const std::vector<Node>& children(Node node) const { return nodes_[node].children; }
    /// How many moves lead to `node`.
    std::size_t depth(Node node) const { return nodes_[node].depth; }
    const std::string& comment(Node node) const { return nodes_[node].comment; }
    /// Adds a paragraph to the node's comment.
    void annotate(Node node, std::string_view text);

    /// The answer that was given here, if an opening rule asked about the colours.
    std::optional<Choice> choice(Node node) const { return nodes_[node].choice; }
    void set_choice(Node node, std::optional<Choice> choice) { nodes_[node].choice = choice; }

    /// Where following first children from `node` ends.
    Node end_of_line(Node node) const;
    /// The game's last move. Undone moves and analysis may follow it.
    Node main_end() const { return main_end_ ? *main_end_ : end_of_line(kRoot); }
    /// False for a node that has been removed.
    bool contains(Node node) const;
    /// The nodes after the root, up to and including `node`.
    std::vector<Node> path_to(Node node) const;
    std::vector<Move> moves_to(Node node) const;
    std::vector<Move> main_line() const { return moves_to(main_end()); }
    std::size_t main_length() const { return depth(main_end()); }

    /// Whether the moves after `from` branch.
    bool has_variations(Node from = kRoot) const;
    bool has_comments(Node from = kRoot) const;

  private:
    struct Entry {
        Move move;
        Node parent = kRoot;
        std::size_t depth = 0;
        std::vector<Node> children{};
        std::string comment{};
        std::optional<Choice> choice{};
    };

    bool is_on_main_line(Node node) const;

    std::vector<Entry> nodes_{Entry{}};
    std::optional<Node> main_end_;  ///< Until it is set, the main line runs as far as it can.
};

}  // namespace gomoku::records
