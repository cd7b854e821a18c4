#include <map>

#include "gomoku/base/bytes.hpp"
#include "gomoku/base/text.hpp"
#include "gomoku/records/claim.hpp"
#include "gomoku/records/markup.hpp"
#include "gomoku/records/sgf.hpp"
#include "gomoku/records/yixin_database.hpp"
#include "gomoku/rules/symmetry.hpp"

namespace gomoku::records {

namespace {

class DatabaseWriter {
  public:
    DatabaseWriter(const Record& record, std::size_t rule) : record_(record), size_(record.start.size()) {
        terms_ = {static_cast<char>(rule), static_cast<char>(size_), static_cast<char>(size_)};
    }

    std::string write(Notes& left_out) {
        gather(GameTree::kRoot, stones_of(record_.start), record_.first);
        std::string bytes;
        append_number(bytes, static_cast<std::uint32_t>(positions_.size() + 1));
        append_field(bytes, std::string(3, '\0'));
        append_field(bytes, std::string(5, '\0').append(kYixinSaysUtf8));
        for (const auto& [stones, position] : positions_) {
            append_field(bytes, terms_ + stones);
            append_field(bytes, value_of(position));
        }
        if (lacks_marks_)
            left_out.push_back(
                tr("A .db file holds comments and labels, but no other marks or details, such as triangles "
                   "or a date."));
        if (lacks_positions_)
            left_out.push_back(
                tr("A .db file holds only positions in which the colours have taken turns, with one pass at "
                   "most."));
        return bytes;
    }

  private:
    using Stones = PerColour<std::vector<Point>>;

    /// What the nodes with one position say together.
    struct Position {
        std::optional<Claim> claim;
        std::string comment;
        std::map<Point, std::string> labels;
    };

    static Stones stones_of(const Board& board) {
        return {{board.points_with(Colour::Black), board.points_with(Colour::White)}};
    }

    static void append_field(std::string& bytes, const std::string& field) {
        if (field.size() > UINT16_MAX) throw Error(tr("a comment is too long for a .db file; use .sgf"));
        append_number(bytes, static_cast<std::uint16_t>(field.size()));
        bytes += field;
    }

    static std::string value_of(const Position& position) {
        const Claim claim = position.claim.value_or(Claim());
        std::string value;
        append_number(value, claim.label);
        append_number(value, claim.score);
        append_number(value, claim.depth_and_bound);
        std::string labels;
        for (const auto& [point, label] : position.labels)
            labels += kYixinDigits[static_cast<std::size_t>(point.column)] +
                      (kYixinDigits[static_cast<std::size_t>(point.row)] + on_one_line(label)) + '\n';
        if (!labels.empty()) labels.pop_back();
        if (!labels.empty() || position.comment.starts_with(kYixinLabels))
            value.append(kYixinLabels).append(labels).append("\b");
        return value + position.comment;
    }

    /// A pass makes up for Black's `surplus` of stones, or for the lack of one.
    std::string key_of(const Stones& stones, Symmetry turn, std::ptrdiff_t surplus) const {
        std::string key;
        for (const Colour colour : kColours) {
            std::vector<std::pair<int, int>> sorted;
            for (const Point stone : stones[colour])
                sorted.emplace_back(turn(stone, size_).column, turn(stone, size_).row);
            std::ranges::sort(sorted);
            for (const auto& [column, row] : sorted)
                key.append({static_cast<char>(column), static_cast<char>(row)});
            if (surplus == (colour == Colour::White ? 1 : -1)) key += "\xFF\xFF";
        }
        return key;
    }

    void add(GameTree::Node node, const Stones& stones, Colour to_move) {
        const auto surplus = std::ssize(stones[Colour::Black]) - std::ssize(stones[Colour::White]) -
                             (to_move == Colour::White ? 1 : 0);
        if (std::abs(surplus) > 1) {
            lacks_positions_ = true;
            return;
        }
        std::string least;
        Symmetry to_key;
        for (const Symmetry turn : kSymmetries) {
            if (std::string key = key_of(stones, turn, surplus); turn == Symmetry() || key < least) {
                least = std::move(key);
                to_key = turn;
            }
        }
        const GameTree& tree = record_.tree;
        Position& position = positions_[least];
        if (!position.claim) position.claim = claim_at(tree, node);
        add_paragraph(position.comment, tree.comment(node));
        for (const auto& [point, label] : markup_in(tree.properties(node), record_.start).labels)
            position.labels.emplace(to_key(point, size_), label);
        for (const Property& property : tree.properties(node))
            lacks_marks_ = lacks_marks_ || (property.name != "LB" && property.name != kClaimProperty &&
                                            property.name != kNotationProperty);
    }

    void gather(GameTree::Node node, Stones stones, Colour to_move) {
        const GameTree& tree = record_.tree;
        if (const auto& set_up = tree.set_up(node)) {
            stones = stones_of(record_.line_to(node).final_board());
            to_move = set_up->to_move;
        } else if (node != GameTree::kRoot && tree.has_move(node)) {
            if (const Move move = tree.move(node)) stones[to_move].push_back(*move);
            to_move = opponent(to_move);
        }
        add(node, stones, to_move);
        for (const GameTree::Node child : tree.children(node)) gather(child, stones, to_move);
    }

    const Record& record_;
    int size_;
    std::string terms_;
    std::map<std::string, Position> positions_;
    bool lacks_marks_ = false;
    bool lacks_positions_ = false;
};

}  // namespace

std::string write_yixin_database(const Record& record, Notes& left_out) {
    const auto rule =
        static_cast<std::size_t>(std::ranges::find(kYixinRules, record.rule) - kYixinRules.begin());
    if (rule == kYixinRules.size())
        throw Error(tr("a .db file holds only freestyle, standard and Renju games; use .sgf"));
    return DatabaseWriter(record, rule).write(left_out);
}

}  // namespace gomoku::records
