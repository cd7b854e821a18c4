#include <algorithm>

#include "gomoku/engine/engine.hpp"
#include "gomoku/engine/position.hpp"

namespace gomoku::engine {

namespace {

/// Whether the open four at `cell` would extend an unbroken three along a row or a column.
bool extends_plain_three(const Position& position, Cell cell, Colour owner) {
    for (std::size_t direction = 0; direction < 2; ++direction) {
        const int step = kSteps[direction];
        const bool at_an_end = position.is_free(cell - step) || position.is_free(cell + step);
        if (at_an_end && position.shape(cell, direction, owner) == Shape::OpenFour) return true;
    }
    return false;
}

}  // namespace

Tactics tactics_of(const Game& game, Colour owner) {
    const Position position(game);
    Cells open_fours;
    position.find_all(owner, kOpenFour, open_fours);
    return {position.has(owner, kFive), !open_fours.empty(),
            std::any_of(open_fours.begin(), open_fours.end(),
                        [&](Cell cell) { return extends_plain_three(position, cell, owner); })};
}

bool is_forcing(const Game& after) {
    return !after.outcome() && tactics_of(after, opponent(after.to_move())).four;
}

}  // namespace gomoku::engine
