#pragma once

#include <cstddef>
#include <cstdint>
#include <deque>
#include <iterator>
#include <optional>
#include <string>
#include <string_view>
#include <unordered_map>
#include <utility>
#include <vector>

#include "gomoku/rules/action.hpp"
#include "gomoku/rules/board.hpp"

namespace gomoku::records {

/// An SGF property, known to us or not. Its values are kept as they are written, escapes and all.
struct Property {
    std::string name;
    std::vector<std::string> values;

    friend bool operator==(const Property&, const Property&) = default;
};

/// What a node's AB, AW, AE and PL properties do. Play starts afresh from the result.
struct SetUp {
    /// The points that change, each with what it then holds.
    std::vector<std::pair<Point, std::optional<Colour>>> points{};
    Colour to_move = Colour::Black;

    void apply_to(Board& board) const;
    friend bool operator==(const SetUp&, const SetUp&) = default;
};

/// A game's nodes, with all that a file says on each. A node holds a move, or else a set-up or only remarks.
/// Colours alternate along every line, from the root or the last set-up on.
class GameTree {
  public:
    using Node = std::size_t;

    /// Stands for the start, before any move.
    static constexpr Node kRoot = 0;
    static constexpr std::size_t kUsualMostMoves = 1'000'000;
    static constexpr std::size_t kLongestLine = 2'000;
    static constexpr std::size_t kMostProperties = 100;  ///< Different ones on a node.

    /// A view of a node's children, which a change to the tree may outdate.
    class Children {
      public:
        class Iterator {
          public:
            // NOLINTBEGIN(readability-identifier-naming): the standard library's names.
            using iterator_category = std::input_iterator_tag;
            using value_type = Node;
            using difference_type = std::ptrdiff_t;
            using pointer = void;
            using reference = Node;
            // NOLINTEND(readability-identifier-naming)

            Iterator(const GameTree* tree, Node node) : tree_(tree), node_(node) {}

            Node operator*() const { return node_; }
            Iterator& operator++() {
                node_ = tree_->next_sibling(node_);
                return *this;
            }
            friend bool operator==(const Iterator&, const Iterator&) = default;

          private:
            const GameTree* tree_;
            Node node_;
        };

        Children(const GameTree* tree, Node first) : tree_(tree), first_(first) {}

        Iterator begin() const { return {tree_, first_}; }
        Iterator end() const { return {tree_, kRoot}; }
        bool empty() const { return first_ == kRoot; }
        std::size_t size() const { return static_cast<std::size_t>(std::distance(begin(), end())); }
        Node front() const { return first_; }
        std::vector<Node> all() const { return {begin(), end()}; }

      private:
        const GameTree* tree_;
        Node first_;
    };

    GameTree() = default;
    explicit GameTree(std::size_t most_moves) : most_moves_(most_moves) {}

    /// Nodes are numbered below this in the order in which they were made, and one that is taken out keeps
    /// its number.
    std::size_t size() const { return nodes_.size(); }
    std::size_t most_moves() const { return most_moves_; }
    void set_most_moves(std::size_t most) { most_moves_ = most; }
    /// Throws Error if the tree may not have so many nodes after its root.
    void check_room(std::size_t moves) const;

    // These four throw Error past the limits.

    /// The child of `parent` with this move, added as its last if it has none.
    Node add(Node parent, Move move);
    /// A new last child, even if another has the same move.
    Node append(Node parent, Move move);
    /// The pass that two moves of one colour imply, which the file does not show.
    Node append_implied_pass(Node parent);
    Node append_without_move(Node parent);

    /// Takes nodes out of the tree, with all that follows them. A main line that ran through one stops there.
    void remove(const std::vector<Node>& nodes);
    /// The same for branches that cannot be played, except that they are still written to a file.
    void set_aside(const std::vector<Node>& nodes);
    /// Makes the way to `node` the whole main line. Whatever follows it stays, as variations.
    void set_main_line(Node node);

    /// Its place among its siblings, from 0; nothing once it has been taken out.
    std::optional<std::size_t> rank(Node node) const;
    /// Moves a node among its siblings, takes it out, or puts it back. The stated end is left as it is.
    void set_rank(Node node, std::optional<std::size_t> rank);
    /// Without one, the main line runs as far as it can.
    std::optional<Node> stated_end() const { return main_end_; }
    void set_stated_end(std::optional<Node> node) { main_end_ = node; }

    bool has_move(Node node) const { return nodes_[node].kind != Kind::NoMove; }
    bool is_implied_pass(Node node) const { return nodes_[node].kind == Kind::ImpliedPass; }
    /// For a node that has one.
    Move move(Node node) const {
        const Entry& entry = nodes_[node];
        return entry.kind == Kind::Stone ? Move(Point{entry.row, entry.column}) : Move();
    }
    Node parent(Node node) const { return nodes_[node].parent; }
    /// The first continues the line.
    Children children(Node node) const {
        const Node last = nodes_[node].last_child;
        return {this, last == kRoot ? kRoot : nodes_[last].next};
    }
    /// The children with a stone, and those that follow a mere remark.
    std::vector<Node> replies(Node node) const;
    /// One of those, or a child that passes.
    std::optional<Node> reply_with(Node node, Move move) const;
    const std::vector<Node>& unplayable(Node node) const { return details(node).unplayable; }
    /// How many nodes lie between the root and `node`, itself included.
    std::size_t depth(Node node) const { return nodes_[node].depth; }

    const std::string& comment(Node node) const { return details(node).comment; }
    void set_comment(Node node, std::string text) { details_[node].comment = std::move(text); }
    /// Adds a paragraph to the node's comment.
    void annotate(Node node, std::string_view text);
    /// What an opening rule had the players decide after this node's move, in order.
    const std::vector<Decision>& decisions(Node node) const { return details(node).decisions; }
    void set_decisions(Node node, std::vector<Decision> decisions);
    const std::optional<SetUp>& set_up(Node node) const { return details(node).set_up; }
    void set_set_up(Node node, SetUp set_up) { details_[node].set_up = std::move(set_up); }

    /// All but the move, the comment and the decisions; for the root, all but what the Record holds itself.
    const std::vector<Property>& properties(Node node) const { return details(node).properties; }
    void set_properties(Node node, std::vector<Property> all) { details_[node].properties = std::move(all); }
    /// Its values join any that the node has under that name. Throws Error past the limit.
    void add_property(Node node, Property property);
    /// The first value, as text.
    std::optional<std::string> text_of(Node node, std::string_view name) const;
    void set_text(Node node, std::string_view name, std::string_view text);
    void erase_property(Node node, std::string_view name);

    /// `node`, or the nearest before it that has a move, or else the root.
    Node last_move_at(Node node) const;
    /// Where following first children from `node` ends.
    Node end_of_line(Node node) const;
    /// The game's last node. Undone moves and analysis may follow it.
    Node main_end() const { return main_end_ ? *main_end_ : end_of_line(kRoot); }
    bool is_on_main_line(Node node) const;
    /// False for a node that has been removed or set aside.
    bool contains(Node node) const;
    /// The nodes after the root, up to and including `node`.
    std::vector<Node> path_to(Node node) const;
    std::vector<Move> moves_to(Node node) const;
    std::vector<Move> main_line() const { return moves_to(main_end()); }
    std::size_t main_length() const { return main_line().size(); }

    /// Whether the nodes after `from` branch.
    bool has_variations(Node from = kRoot) const;
    /// These look at `from` and all that follows it. The root's own properties do not count.
    bool has_comments(Node from = kRoot) const;
    bool has_markup(Node from = kRoot) const;
    bool has_unplayable(Node from = kRoot) const;
    bool has_decisions(Node from = kRoot) const;
    /// All that have a comment or a property, the oldest first. Some may have been taken out.
    std::vector<Node> annotated() const;
    /// The oldest node that has this property.
    std::optional<Node> first_with(std::string_view name) const;
    /// Whether each line, comment and property of `other` is here too.
    bool covers(const GameTree& other, Node node = kRoot, Node twin = kRoot) const;

    /// The same nodes with the same details in the same order, and the same main line.
    friend bool operator==(const GameTree& one, const GameTree& other) {
        return one.equals(kRoot, other, kRoot) && one.depth(one.main_end()) == other.depth(other.main_end());
    }

  private:
    enum class Kind : std::uint16_t { NoMove, Stone, Pass, ImpliedPass };

    /// Small, since a library has tens of millions. Siblings form a ring, so that the last leads to the
    /// first.
    struct Entry {
        std::uint32_t parent = kRoot;
        std::uint32_t last_child = kRoot;
        std::uint32_t next = kRoot;
        std::uint16_t depth : 14 = 0;
        Kind kind : 2 = Kind::NoMove;
        std::int8_t row = 0;
        std::int8_t column = 0;
    };
    static_assert(sizeof(Entry) == 16);

    /// Kept apart, since most nodes have none.
    struct Details {
        std::string comment;
        std::vector<Decision> decisions;
        std::optional<SetUp> set_up;
        std::vector<Property> properties;
        std::vector<Node> unplayable;
    };

    Node append(Node parent, Kind kind, Move move);
    /// The root after the last.
    Node next_sibling(Node node) const {
        return nodes_[parent(node)].last_child == node ? kRoot : nodes_[node].next;
    }
    void link_last(Node node);
    void set_children(Node node, const std::vector<Node>& children);
    const Details& details(Node node) const;
    template <class Test>
    bool any_details(Node from, Test test) const;
    bool equals(Node node, const GameTree& other, Node twin) const;

    std::size_t most_moves_ = kUsualMostMoves;
    std::deque<Entry> nodes_{Entry{}};  ///< A vector would move them all as it grows.
    std::unordered_map<Node, Details> details_;
    std::optional<Node> main_end_;
};

}  // namespace gomoku::records
