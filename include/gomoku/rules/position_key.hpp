#pragma once

#include <array>
#include <cstdint>

#include "gomoku/rules/game.hpp"
#include "gomoku/rules/symmetry.hpp"

namespace gomoku {

/// A position's identity, whatever the order of its moves and however it is turned: the least of the Zobrist
/// hashes of its eight images. The image with that hash is its *normal form*.
class PositionKey {
  public:
    /// The empty board, with Black to move.
    explicit PositionKey(int size);
    explicit PositionKey(const Game& game);

    void play(Move move);
    PositionKey after(Move move) const;
    /// Takes away any stone of the side that has just moved.
    void undo(Move move);

    /// The store of positions rests on it, so it must stay the same.
    std::uint64_t hash() const;
    bool is_kept_by(Symmetry turn) const;
    /// One way from the position to its normal form.
    Symmetry to_normal() const;
    /// A move as it lies in the normal form. Moves that mirror each other give the same point.
    Point normal(Point move) const;
    Move normal(Move move) const { return move ? Move(normal(*move)) : Move(); }
    /// The same move, or its mirror image.
    bool are_alike(Move one, Move other) const { return normal(one) == normal(other); }
    /// The usual one of the moves that lie at that point of the normal form.
    Point from_normal(Point normal) const { return usual(to_normal().inverse()(normal, size_)); }
    /// Of the moves that mirror `move`, the one that books show: above the centre, and to its right.
    Point usual(Point move) const;

  private:
    void add_stone(Point point, Colour colour);

    int size_;
    Colour to_move_ = Colour::Black;
    std::array<std::uint64_t, kSymmetries.size()> hashes_{};
};

}  // namespace gomoku
