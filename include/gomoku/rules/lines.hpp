#pragma once

#include <optional>
#include <vector>

#include "gomoku/rules/board.hpp"
#include "gomoku/rules/rule.hpp"

namespace gomoku {

/// An unbroken row of stones of one colour.
struct Chain {
    Point first;
    Point step;
    int length = 0;

    Point last() const { return first + step * (length - 1); }
    Point before() const { return first - step; }
    Point after() const { return first + step * length; }
    std::vector<Point> points() const;
    friend bool operator==(const Chain&, const Chain&) = default;
};

/// The chain along `step` that a stone of `colour` at `point` is, or would be, part of.
Chain chain_through(const Board& board, Point point, Point step, Colour colour);

/// Whether `chain` wins once all its points hold `colour`.
bool is_five(const Board& board, const Chain& chain, Colour colour, Rule rule);

/// Whether `colour` can make five at either end of their `chain`, even after the other end is taken.
bool wins_at_both_ends(const Board& board, const Chain& chain, Colour colour, Rule rule);

/// The winning chain that a stone of `colour` at `point` makes, if any.
std::optional<Chain> five_through(const Board& board, Point point, Colour colour, Rule rule);

/// Whether a stone of `colour` at `point` makes six or more in a row.
bool makes_overline(const Board& board, Point point, Colour colour);

/// A winning chain of `colour` anywhere on the board.
std::optional<Chain> find_five(const Board& board, Colour colour, Rule rule);

/// Whether some five points in a row still hold stones of one colour at most.
bool has_room_for_five(const Board& board);

}  // namespace gomoku
