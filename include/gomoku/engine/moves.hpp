#pragma once

#include "gomoku/engine/position.hpp"

namespace gomoku::engine {

/// The moves that leave the opponent, who has a five to make, with none. At most two.
using Blocks = FixedList<Cell, 2>;

Blocks blocks_in_caro(const Position& position);

/// Except in Caro, the opponent must have just one five to make. The block may be a foul.
inline Blocks blocks_of(const Position& position) {
    if (position.can_shut_in()) return blocks_in_caro(position);
    Blocks blocks{};
    blocks.push(position.find(opponent(position.to_move()), kFive));
    return blocks;
}

/// What the threat counts alone prove: the plies to the five, positive if the side to move makes it and
/// negative if the opponent does. 0 if they prove nothing.
inline int proven_plies(Position& position) {
    const Colour us = position.to_move();
    const Colour them = opponent(us);
    if (position.has(us, kFive)) return 1;
    if (const int fives = position.count(them, kFive); fives != 0) {
        if (position.can_shut_in()) return blocks_in_caro(position).empty() ? -2 : 0;
        const bool cannot_block = position.has_fouls(us) && position.is_foul(position.find(them, kFive));
        return fives > 1 || cannot_block ? -2 : 0;
    }
    if (position.has(us, kOpenFour)) return 3;
    // A counter-four could break up either of these.
    if (!position.has(them, kFour) && (position.has(us, kFourThree) || position.has(us, kDoubleThree)))
        return 5;
    return 0;
}

/// Every legal move of the side to move.
void legal_moves(Position& position, Cells& moves);

/// The legal moves within two points of a stone, or three along a line; all legal moves if there is none.
void nearby_moves(Position& position, Cells& moves);

/// If the opponent, who has no five to make, threatens an open four or an unanswerable four-three, lists
/// every legal move that may stop it, and returns the plies in which all others lose. Otherwise returns 0.
int defences(Position& position, Cells& moves);

/// The moves worth searching in any position with a legal move, lost ones too.
void sensible_moves(Position& position, Cells& moves);

}  // namespace gomoku::engine
