#pragma once

#include <span>
#include <vector>

#include "gomoku/coach/effect.hpp"
#include "gomoku/coach/motif.hpp"

namespace gomoku::coach {

/// One move of a forced line.
struct Step {
    Point point;
    Colour mover;
    bool is_attackers;
    Effect effect;
    /// Where a four would have to be blocked, if that is forbidden to the mover.
    Move forbidden_block{};
    /// The opponent has a five to make even after this move.
    bool is_too_late = false;
    /// The opponent still has an open three, or more.
    bool leaves_a_three = false;
    /// For a quiet move of the attacker, the double threat that it prepares, if it does.
    Shape prepares = Shape::None;
};

/// `line` begins with the side to move.
std::vector<Step> steps_of(Game game, std::span<const Point> line, Colour attacker);

/// The win `line` of the side to move, without the defender's fours that change nothing and their blocks.
std::vector<Point> without_delays(const Game& game, std::vector<Point> line);

/// What kind of win `line` is for the side to move.
Motif motif_of(const Game& game, std::span<const Point> line);

}  // namespace gomoku::coach
