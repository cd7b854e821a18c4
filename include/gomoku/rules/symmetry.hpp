#pragma once

#include <vector>

#include "gomoku/rules/board.hpp"

namespace gomoku {

/// One of the eight ways to turn and mirror a square.
struct Symmetry {
    bool transposes = false;
    bool flips_rows = false;
    bool flips_columns = false;

    /// About the origin.
    constexpr Point operator()(Point point) const {
        const Point turned = transposes ? Point{point.column, point.row} : point;
        return {flips_rows ? -turned.row : turned.row, flips_columns ? -turned.column : turned.column};
    }

    /// About the middle of a board.
    constexpr Point operator()(Point point, int size) const {
        return (*this)(point) + Point{flips_rows ? size - 1 : 0, flips_columns ? size - 1 : 0};
    }

    constexpr Symmetry inverse() const {
        return transposes ? Symmetry{true, flips_columns, flips_rows} : *this;
    }

    /// This one, and then `next`.
    constexpr Symmetry then(Symmetry next) const {
        const Point signs = next((*this)({1, 1}));
        return {transposes != next.transposes, signs.row < 0, signs.column < 0};
    }

    friend constexpr bool operator==(Symmetry, Symmetry) = default;
};

inline constexpr Symmetry kClockwise{.transposes = true, .flips_columns = true};
inline constexpr Symmetry kMirror{.flips_columns = true};

inline constexpr std::array<Symmetry, 8> kSymmetries{{{false, false, false},
                                                      {false, false, true},
                                                      {false, true, false},
                                                      {false, true, true},
                                                      {true, false, false},
                                                      {true, false, true},
                                                      {true, true, false},
                                                      {true, true, true}}};

/// Those that leave the board as it is. The first turns nothing.
std::vector<Symmetry> symmetries_of(const Board& board);

/// Which points are the same move, because the stones look the same when they are turned or mirrored about
/// their own middle. The edges are ignored, as Renju's rule for fifth moves has it.
class Twins {
  public:
    explicit Twins(const Board& board);

    bool are(Point one, Point other) const;
    /// `points` without each that has a twin before it.
    std::vector<Point> first_of_each(const std::vector<Point>& points) const;

  private:
    /// From the middle, times the number of stones, which keeps it whole.
    Point offset_of(Point point) const { return point * count_ - sum_; }

    int count_;
    Point sum_{0, 0};
    std::vector<Symmetry> kept_;
};

}  // namespace gomoku
