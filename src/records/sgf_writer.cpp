#include <utility>

#include <fmt/format.h>

#include "gomoku/records/sgf.hpp"
#include "gomoku/records/sgf_syntax.hpp"

namespace gomoku::records {

namespace {

std::string point_text(Move move) {
    if (!move) return {};
    return {static_cast<char>('a' + move->column), static_cast<char>('a' + move->row)};
}

std::string letter_of(Colour colour) {
    return colour == Colour::Black ? "B" : "W";
}

std::string result_text(const Outcome& outcome) {
    if (!outcome.winner) return "0";
    const Ending ending = outcome.ending;
    return letter_of(*outcome.winner) + (ending == Ending::Resignation ? "+R"
                                         : ending == Ending::Time      ? "+T"
                                         : ending == Ending::Foul      ? "+F"
                                                                       : "+");
}

std::string root_text(const Record& record) {
    std::string text =
        fmt::format(";FF[4]GM[4]CA[UTF-8]SZ[{}]RU[{}]", record.start.size(), name_of(record.rule));
    std::string computers;
    for (const Colour colour : kColours) {
        if (!record.names[colour].empty())
            text += sgf_property("P" + letter_of(colour), record.names[colour]);
        if (record.computer[colour]) computers += letter_of(colour);
        std::string name = "A" + letter_of(colour);
        for (const Point point : record.start.points_with(colour))
            text += sgf_property(std::exchange(name, ""), point_text(point));
    }
    if (record.start.stone_count() > 0 || record.first != Colour::Black)
        text += sgf_property("PL", letter_of(record.first));
    if (const auto outcome = record.declared ? record.declared : record.game().outcome())
        text += sgf_property("RE", result_text(*outcome));
    if (!computers.empty()) text += sgf_property("XC", computers);
    for (const auto& [name, value] : record.properties) text += sgf_property(name, value);
    return text;
}

/// Appends the comment of `node` and everything after it.
void append_from(const Record& record, GameTree::Node node, GameTree::Node main_end, std::string& text) {
    const GameTree& tree = record.tree;
    if (const auto choice = tree.choice(node)) text += sgf_property("XO", key_of(*choice));
    if (!tree.comment(node).empty()) text += sgf_property("C", tree.comment(node));
    // An empty first branch ends the main line before the moves that follow it.
    const bool ends_here = node == main_end && !tree.children(node).empty();
    if (ends_here) text += "(;)";
    const bool forks = ends_here || tree.children(node).size() > 1;
    for (const GameTree::Node child : tree.children(node)) {
        if (forks || tree.depth(node) % 12 == 0) text += '\n';
        text += forks ? "(;" : ";";
        text += sgf_property(letter_of(record.mover_after(tree.depth(node))), point_text(tree.move(child)));
        append_from(record, child, main_end, text);
        if (forks) text += ')';
    }
}

}  // namespace

std::string write_sgf(const Record& record) {
    std::string text = '(' + root_text(record);
    append_from(record, GameTree::kRoot, record.tree.main_end(), text);
    return text + ")\n";
}

}  // namespace gomoku::records
