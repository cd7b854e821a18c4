#include "gomoku/study/merge.hpp"

#include <algorithm>
#include <set>

#include "gomoku/base/error.hpp"
#include "gomoku/base/text.hpp"
#include "gomoku/records/markup.hpp"
#include "gomoku/records/sgf_syntax.hpp"

namespace gomoku::study {

using records::GameTree;
using Node = GameTree::Node;

namespace {

/// Whether `text` holds `part` between two of `separator`, or at its ends.
bool has_part(const std::string& text, const std::string& part, const std::string& separator) {
    return (separator + text + separator).find(separator + part + separator) != std::string::npos;
}

/// Their comment may be ours with more added, or ours theirs.
std::string both(const std::string& ours, const std::string& theirs, const std::string& separator) {
    if (theirs.empty() || has_part(ours, theirs, separator)) return ours;
    if (ours.empty() || has_part(theirs, ours, separator)) return theirs;
    std::string joined = ours;
    for (std::size_t start = 0; start < theirs.size();) {
        const std::size_t end = std::min(theirs.find(separator, start), theirs.size());
        if (const std::string part = theirs.substr(start, end - start); !has_part(joined, part, separator))
            joined += separator + part;
        start = end + separator.size();
    }
    return joined;
}

/// Marks are turned and joined one by one, and a set-up has a node of its own. The rest here name points.
bool is_carried_over(const std::string& name, Symmetry turn) {
    static const std::set<std::string_view> own_way{"AB", "AW", "AE", "PL", "LB",
                                                    "TR", "SQ", "CR", "MA", "XT"};
    static const std::set<std::string_view> with_points{"AR", "LN", "DD", "SL", "VW", "TB", "TW"};
    return !own_way.contains(name) && (turn == Symmetry() || !with_points.contains(name));
}

class Merger {
  public:
    Merger(records::Record& record, const records::Record& other, const MergeListener& listener)
        : record_(record),
          tree_(record.tree),
          other_(other),
          listener_(listener),
          size_(record.start.size()) {}

    void merge(const TreeIndex& index) {
        const std::vector<Twin> starts = index.find(record_, key_at(other_, GameTree::kRoot));
        const Twin start = starts.empty() ? set_up_under({GameTree::kRoot}, GameTree::kRoot)
                                          : Twin{starts.front().node, starts.front().turn.inverse()};
        merge_node(start, GameTree::kRoot, key_at(record_, start.node));
    }

  private:
    // Here a Twin is one of our nodes, with the way from the other's points to ours.

    Node added(Node node) const {
        if (tree_.parent(node) < first_new_) listener_.on_added(node);
        return node;
    }

    Twin set_up_under(const Twin& parent, Node theirs) {
        const records::Line line = other_.line_to(theirs);
        Board board(size_);
        for (const Colour colour : kColours) {
            for (const Point stone : line.start.points_with(colour))
                board.set(parent.turn(stone, size_), colour);
        }
        for (const Node child : tree_.children(parent.node)) {
            const auto& set_up = tree_.set_up(child);
            if (set_up && set_up->to_move == line.first && record_.line_to(child).start == board)
                return {child, parent.turn};
        }
        return {added(append_set_up(record_, parent.node, board, line.first)), parent.turn};
    }

    Twin move_under(const Twin& parent, Move theirs, const PositionKey& key) {
        const Move move = theirs ? Move(parent.turn(*theirs, size_)) : Move();
        for (const Symmetry mirror : kSymmetries) {
            if (tree_.children(parent.node).empty()) break;
            if (!key.is_kept_by(mirror)) continue;
            if (const auto reply = tree_.reply_with(parent.node, move ? Move(mirror(*move, size_)) : Move()))
                return {*reply, parent.turn.then(mirror)};
        }
        return {added(tree_.append(parent.node, move)), parent.turn};
    }

    std::vector<records::Property> joined_properties(const Twin& ours, Node theirs) const {
        std::vector<records::Property> properties = tree_.properties(ours.node);
        records::Markup own = records::markup_in(properties, record_.start);
        const records::Markup markup = records::markup_in(other_.tree.properties(theirs), record_.start);
        for (const auto& [point, label] : markup.labels) {
            const Point place = ours.turn(point, size_);
            if (const std::string text = both(own.labels[place], label, "/"); text != own.labels[place])
                records::set_label(properties, place, text);
        }
        for (const auto& [point, symbol] : markup.symbols) {
            if (const Point place = ours.turn(point, size_); !own.symbols.contains(place))
                records::set_symbol(properties, record_.start, place, symbol);
        }
        // A root's others are about its own game.
        for (const records::Property& property : other_.tree.properties(theirs)) {
            if (theirs != GameTree::kRoot && ours.node != GameTree::kRoot &&
                is_carried_over(property.name, ours.turn) && properties.size() < GameTree::kMostProperties &&
                std::ranges::count(properties, property.name, &records::Property::name) == 0)
                properties.push_back(property);
        }
        return properties;
    }

    void merge_remarks(const Twin& ours, Node theirs) {
        const GameTree& other = other_.tree;
        if (other.comment(theirs).empty() && other.properties(theirs).empty() &&
            other.decisions(theirs).empty())
            return;
        std::string comment = both(tree_.comment(ours.node), other.comment(theirs), "\n\n");
        std::vector<records::Property> properties = joined_properties(ours, theirs);
        std::vector<Decision> decisions = other.decisions(theirs);
        for (Decision& decision : decisions) {
            if (auto* offer = std::get_if<action::Offer>(&decision))
                offer->point = ours.turn(offer->point, size_);
        }
        // A move has room for one game's decisions, so the other game's offers become labels.
        if (const std::vector<Decision>& own = tree_.decisions(ours.node); !own.empty()) {
            const records::Markup markup = records::markup_in(properties, record_.start);
            for (const Decision& decision : std::exchange(decisions, own)) {
                const auto* offer = std::get_if<action::Offer>(&decision);
                if (offer != nullptr && std::ranges::count(own, decision) == 0 &&
                    !markup.labels.contains(offer->point))
                    records::set_label(properties, offer->point, "5");
            }
        }
        if (comment == tree_.comment(ours.node) && properties == tree_.properties(ours.node) &&
            decisions == tree_.decisions(ours.node))
            return;
        if (ours.node < first_new_) listener_.on_rewriting(ours.node);
        tree_.set_comment(ours.node, std::move(comment));
        tree_.set_properties(ours.node, std::move(properties));
        tree_.set_decisions(ours.node, std::move(decisions));
    }

    void merge_node(const Twin& ours, Node theirs, const PositionKey& key) {
        merge_remarks(ours, theirs);
        for (const Node child : other_.tree.children(theirs)) {
            if (other_.tree.has_move(child)) {
                const Twin next = move_under(ours, other_.tree.move(child), key);
                merge_node(next, child, key.after(tree_.move(next.node)));
            } else if (other_.tree.set_up(child)) {
                const Twin next = set_up_under(ours, child);
                merge_node(next, child, key_at(record_, next.node));
            } else {
                merge_node(ours, child, key);
            }
        }
    }

    records::Record& record_;
    GameTree& tree_;
    const records::Record& other_;
    const MergeListener& listener_;
    int size_;
    Node first_new_ = tree_.size();
};

}  // namespace

void merge_into(records::Record& record, const TreeIndex& index, const records::Record& other,
                const MergeListener& listener) {
    if (other.start.size() != record.start.size())
        throw Error(tr("its board is {size}×{size}, unlike this study's", {{"size", other.start.size()}}));
    record.tree.check_room(record.tree.size() + other.tree.size());
    Merger(record, other, listener).merge(index);
}

Node append_set_up(records::Record& record, Node parent, const Board& board, Colour to_move) {
    const Board before = record.line_to(parent).final_board();
    const Node node = record.tree.append_without_move(parent);
    records::SetUp set_up{.to_move = to_move};
    for (const Point point : Board(board.size()).free_points()) {
        const std::optional<Colour> stone = board.at(point);
        if (stone == before.at(point)) continue;
        set_up.points.emplace_back(point, stone);
        record.tree.add_property(
            node, {stone ? 'A' + records::sgf_letter(*stone) : "AE", {records::sgf_point_text(point)}});
    }
    record.tree.add_property(node, {"PL", {records::sgf_letter(to_move)}});
    record.tree.set_set_up(node, std::move(set_up));
    return node;
}

}  // namespace gomoku::study
