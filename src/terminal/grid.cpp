#include "gomoku/terminal/grid.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "gomoku/rules/notation.hpp"

namespace gomoku::terminal {

namespace {

std::string cell_text(const Game& game, Point point, const std::vector<Point>& five, Style style) {
    const auto stone = game.board().at(point);
    const char mark = !stone ? '.' : stone == Colour::Black ? 'x' : 'o';
    const bool wins = std::find(five.begin(), five.end(), point) != five.end();
    const bool last = game.last_move() == point;
    std::string text = !style.is_terminal || !(wins || last) ? std::string{' ', mark, ' '}
                       : wins                                ? std::string{'[', mark, ']'}
                                                             : std::string{'(', mark, ')'};
    if (!style.colour || !stone) return text;
    const std::string_view codes = wins ? "1;32" : last ? "1;33" : stone == Colour::Black ? "1;36" : "1";
    return fmt::format("\x1b[{}m{}\x1b[0m", codes, text);
}

}  // namespace

std::string labelled_grid(const Game& game, Style style) {
    const Namer namer{Notation::Classic, game.board().size()};
    const auto& outcome = game.outcome();
    const std::vector<Point> five = outcome && outcome->five ? outcome->five->points() : std::vector<Point>();
    std::string text = "  ";
    for (int column = 0; column < namer.size; ++column)
        text += fmt::format("{:>2} ", namer.column_label(column));
    for (int row = 0; row < namer.size; ++row) {
        text += fmt::format("\n{} ", namer.row_label(row));
        for (int column = 0; column < namer.size; ++column)
            text += cell_text(game, {row, column}, five, style);
    }
    return text + '\n';
}

}  // namespace gomoku::terminal
