#pragma once

#include <string_view>

#include "gomoku/base/random.hpp"
#include "gomoku/base/text.hpp"
#include "gomoku/records/reading.hpp"
#include "gomoku/records/writing.hpp"
#include "gomoku/rules/game.hpp"
#include "gomoku/rules/notation.hpp"

namespace gomoku {

/// A point in tournament notation on 15x15.
inline Point at(std::string_view name) {
    return Namer{}.parse(name).value();
}

inline Board board_of(std::string_view black, std::string_view white = "", int size = kClassicSize) {
    Board board(size);
    for (const Colour colour : kColours) {
        for (const auto name : split(colour == Colour::Black ? black : white))
            board.set(Namer{Notation::Tournament, size}.parse(name).value(), colour);
    }
    return board;
}

inline Game game_of(std::string_view moves, Rule rule = Rule::Freestyle) {
    Game game(rule);
    for (const Move& move : records::read_game(moves).record.tree.main_line()) game.play(move);
    return game;
}

/// The main line of a file, as a move string.
inline std::string main_line(const std::string& bytes) {
    records::Notes notes;
    return std::string(
        trimmed(records::write_game(records::read_game(bytes).record, records::Format::Pos, notes)));
}

/// Full, with no five.
inline Board drawn_board() {
    Board board;
    for (const Point point : board.free_points())
        board.set(point, static_cast<Colour>((point.row / 2 + point.column) % 2));
    return board;
}

/// Up to `moves` random moves within a small square, which makes many threats. The game is not over.
inline Game crowded_game(Random& random, Rule rule, int size, int moves) {
    Game game(rule, Board(size));
    const int side = std::min(size, 8);
    const Point corner{random.between(0, size - side), random.between(0, size - side)};
    for (int tries = 0; tries < 4 * moves && std::ssize(game.moves()) < moves; ++tries) {
        const Point point = corner + Point{random.between(0, side - 1), random.between(0, side - 1)};
        if (!game.is_legal(point)) continue;
        game.play(point);
        if (game.outcome()) game.undo();
    }
    return game;
}

/// The free points where `colour` would make five.
inline std::vector<Point> five_points(const Game& game, Colour colour) {
    std::vector<Point> points = game.board().free_points();
    std::erase_if(points,
                  [&](Point point) { return !five_through(game.board(), point, colour, game.rule()); });
    return points;
}

/// The legal moves after which the opponent, who has a five to make, has none.
inline std::vector<Point> blocks_of(Game game) {
    const Colour attacker = opponent(game.to_move());
    const std::vector<Point> fives = five_points(game, attacker);
    std::vector<Point> points = game.board().free_points();
    std::erase_if(points, [&](Point point) {
        if (fives.empty() || distance(point, fives[0]) > 5 || !game.is_legal(point)) return true;
        game.play(point);
        const bool is_left = std::any_of(fives.begin(), fives.end(), [&](Point five) {
            return five != point && five_through(game.board(), five, attacker, game.rule());
        });
        game.undo();
        return is_left;
    });
    return points;
}

/// Whether `line` ends in a five for `winner`; if `by_fours`, also whether every attack is a four that is
/// blocked where that is allowed, and the defender never has a five to make.
inline bool is_winning_line(Game game, const std::vector<Point>& line, Colour winner, bool by_fours) {
    for (const Point point : line) {
        if (!game.is_legal(point)) return false;
        if (game.to_move() != winner) {
            const auto fives = five_points(game, winner);
            if (!five_points(game, game.to_move()).empty() || (by_fours && fives.empty())) return false;
            const auto blocks = blocks_of(game);
            if (!fives.empty() && !blocks.empty() &&
                std::find(blocks.begin(), blocks.end(), point) == blocks.end())
                return false;
        }
        game.play(point);
    }
    return game.outcome().value_or(Outcome{}).winner == winner;
}

}  // namespace gomoku
