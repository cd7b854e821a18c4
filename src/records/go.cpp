#include "gomoku/records/go.hpp"

#include <algorithm>
#include <cstdlib>
#include <set>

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
        return text.size() > from ? std::atof(text.c_str() + from) : 0;
    };
    const int size = record.start.size();
    const bool go_board = size == 9 || size == 13 || size == 19;
    return go_board && (number("KM", 0) > 0 || number("HA", 0) >= 2 || number("RE", 2) > 1);
}

}  // namespace

bool is_plainly_go(const Record& record, bool names_our_rule) {
    if (plays_on_a_captured_stone(record)) return true;
    // A Go editor writes its komi into any game, so a five at the very end, or a rule of ours, outweighs it.
    const Game game = record.game();
    const bool ends_in_five = game.outcome() && game.board() == record.final_board();
    return is_scored_as_go(record) && !ends_in_five && !names_our_rule;
}

}  // namespace gomoku::records
