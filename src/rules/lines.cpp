#include "gomoku/rules/lines.hpp"

#include <algorithm>

namespace gomoku {

std::vector<Point> Chain::points() const {
    std::vector<Point> all;
    all.reserve(static_cast<std::size_t>(length));
    for (int i = 0; i < length; ++i) all.push_back(first + step * i);
    return all;
}

Chain chain_through(const Board& board, Point point, Point step, Colour colour) {
    Chain chain{point, step, 1};
    while (board.at(chain.before()) == colour) chain = {chain.before(), step, chain.length + 1};
    while (board.at(chain.after()) == colour) ++chain.length;
    return chain;
}

bool is_five(const Board& board, const Chain& chain, Colour colour, Rule rule) {
    if (chain.length != 5) return chain.length > 5 && overline_wins(rule, colour);
    return !can_shut_in(rule) || board.at(chain.before()) != opponent(colour) ||
           board.at(chain.after()) != opponent(colour);
}

bool wins_at_both_ends(const Board& board, const Chain& chain, Colour colour, Rule rule) {
    const auto wins_at = [&](Point end, Point taken) {
        Board blocked = board;
        blocked.set(taken, opponent(colour));
        return is_five(blocked, chain_through(blocked, end, chain.step, colour), colour, rule);
    };
    return board.is_free(chain.before()) && board.is_free(chain.after()) &&
           wins_at(chain.before(), chain.after()) && wins_at(chain.after(), chain.before());
}

std::optional<Chain> five_through(const Board& board, Point point, Colour colour, Rule rule) {
    for (const Point step : kDirections) {
        const Chain chain = chain_through(board, point, step, colour);
        if (is_five(board, chain, colour, rule)) return chain;
    }
    return std::nullopt;
}

bool makes_overline(const Board& board, Point point, Colour colour) {
    return std::any_of(kDirections.begin(), kDirections.end(),
                       [&](Point step) { return chain_through(board, point, step, colour).length > 5; });
}

std::optional<Chain> find_five(const Board& board, Colour colour, Rule rule) {
    for (const Point point : board.points_with(colour)) {
        if (const auto five = five_through(board, point, colour, rule)) return five;
    }
    return std::nullopt;
}

bool has_room_for_five(const Board& board) {
    const auto is_open = [&](Point first, Point step) {
        PerColour<bool> seen;
        for (int i = 0; i < 5; ++i) {
            if (const auto stone = board.at(first + step * i)) seen[*stone] = true;
        }
        return board.contains(first + step * 4) && !(seen[Colour::Black] && seen[Colour::White]);
    };
    for (int row = 0; row < board.size(); ++row) {
        for (int column = 0; column < board.size(); ++column) {
            for (const Point step : kDirections) {
                if (is_open({row, column}, step)) return true;
            }
        }
    }
    return false;
}

}  // namespace gomoku
