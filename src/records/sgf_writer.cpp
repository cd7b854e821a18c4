#include <fmt/format.h>

#include "gomoku/records/sgf.hpp"
#include "gomoku/records/sgf_decisions.hpp"
#include "gomoku/records/sgf_details.hpp"
#include "gomoku/records/sgf_syntax.hpp"

namespace gomoku::records {

namespace {

class Writer {
  public:
    explicit Writer(const Record& record)
        : record_(record), tree_(record.tree), main_end_(tree_.main_end()) {}

    std::string write() {
        text_ = fmt::format("(;FF[4]GM[4]CA[UTF-8]SZ[{}]{}", record_.start.size(), details_text(record_));
        for (const Colour colour : kColours) {
            Property stones{"A" + sgf_letter(colour), {}};
            for (const Point point : record_.start.points_with(colour))
                stones.values.push_back(sgf_point_text(point));
            if (!stones.values.empty()) text_ += sgf_property(stones);
        }
        if (record_.start.stone_count() > 0 || record_.first != Colour::Black)
            text_ += sgf_property({"PL", {sgf_letter(record_.first)}});
        write_from(GameTree::kRoot, {record_.first, true});
        return text_ + ")\n";
    }

  private:
    using Node = GameTree::Node;

    struct Turn {
        Colour colour;
        /// No move has been made since the root or a set-up. A reader takes the turn from the first.
        bool is_first;
    };

    /// The properties of `node`, and everything after it.
    void write_from(Node node, Turn turn) {
        for (const Property& property : tree_.properties(node)) text_ += sgf_property(property);
        if (!tree_.decisions(node).empty()) text_ += sgf_property(property_for(tree_.decisions(node)));
        if (!tree_.comment(node).empty()) text_ += sgf_property({"C", {sgf_value(tree_.comment(node))}});

        std::vector<Node> branches = tree_.children(node).all();
        branches.insert(branches.end(), tree_.unplayable(node).begin(), tree_.unplayable(node).end());
        // An empty first branch ends the main line before the moves that follow it.
        const bool ends_here = node == main_end_ && !branches.empty();
        if (ends_here) text_ += "(;)";
        const bool forks = ends_here || branches.size() > 1;
        for (const Node child : branches) {
            if (forks || tree_.depth(node) % 12 == 0) text_ += '\n';
            if (forks) text_ += '(';
            write_node(child, turn);
            if (forks) text_ += ')';
        }
    }

    void write_node(Node node, Turn turn) {
        if (turn.is_first || !goes_without_saying(node)) {
            text_ += ';';
            const Move move = tree_.move(node);
            if (tree_.has_move(node))
                text_ += sgf_property(
                    {sgf_letter(turn.colour), {move ? sgf_point_text(*move) : sgf_pass(record_.start)}});
        }
        if (const auto& set_up = tree_.set_up(node)) turn = {set_up->to_move, true};
        write_from(node, tree_.has_move(node) ? Turn{opponent(turn.colour), false} : turn);
    }

    /// A pass that the file did not show, and that the move after it still implies.
    bool goes_without_saying(Node node) const {
        return tree_.is_implied_pass(node) && node != main_end_ &&
               tree_.children(node).size() + tree_.unplayable(node).size() == 1 &&
               tree_.comment(node).empty() && tree_.decisions(node).empty() && tree_.properties(node).empty();
    }

    const Record& record_;
    const GameTree& tree_;
    Node main_end_;
    std::string text_;
};

}  // namespace

std::string write_sgf(const Record& record) {
    return Writer(record).write();
}

}  // namespace gomoku::records
