#include "gomoku/records/go.hpp"

#include <algorithm>
#include <cstdlib>
#include <set>

#include "gomoku/base/text.hpp"
#include "gomoku/records/rule_names.hpp"

namespace gomoku::records {

namespace {

bool has_liberty(const Board& board, Point stone, std::set<Point>& seen) {
    if (!seen.insert(stone).second) return false;
    constexpr std::array<Point, 4> kSides{{{0, 1}, {1, 0}, {0, -1}, {-1, 0}}};
    return std::any_of(kSides.begin(), kSides.end(), [&](Point side) {
        return board.is_free(stone + side) ||
               (board.at(stone + side) == board.at(stone) && has_liberty(board, stone + side, seen));
    });
}

bool plays_on_a_captured_stone(const Record& record) {
    const Board board = record.final_board();
    const auto& next = record.tree.unplayable(record.tree.main_end());
    return std::any_of(next.begin(), next.end(), [&](GameTree::Node node) {
        const Move move = record.tree.move(node);
        std::set<Point> seen;
        return move && board.at(*move) && !has_liberty(board, *move, seen);
    });
}

bool is_scored_as_go(const Record& record) {
    const auto number = [&](std::string_view name, std::size_t from) {
        const std::string text = record.tree.text_of(GameTree::kRoot, name).value_or("");
        return text.size() > from ? std::strtod(text.c_str() + from, nullptr) : 0;
    };
    const std::string rule = lower_case(trimmed(record.tree.text_of(GameTree::kRoot, "RU").value_or("")));
    const auto go_rules = split("japanese chinese korean aga goe ing nz");
    if (rule_called(rule)) return false;
    return number("KM", 0) > 0 || number("HA", 0) >= 2 || number("RE", 2) > 1 ||
           std::find(go_rules.begin(), go_rules.end(), rule) != go_rules.end();
}

}  // namespace

bool is_plainly_go(const Record& record, bool size_given) {
    if (plays_on_a_captured_stone(record)) return true;
    const int size = size_given ? record.start.size() : 19;
    if ((size != 9 && size != 13 && size != 19) || !is_scored_as_go(record)) return false;
    // A Go editor writes its komi into any game, so a five at the very end outweighs it.
    const Board board = record.final_board();
    const Game game = record.game();
    return !game.outcome() || game.board() != board;
}

}  // namespace gomoku::records
