#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "gomoku/rules/game.hpp"

namespace gomoku::terminal {

/// The stones as the protocol gives them: the brain's own and the opponent's, with no colours.
class GomocupBoard {
  public:
    explicit GomocupBoard(int size) : board_(size) {}

    int size() const { return board_.size(); }
    std::size_t stone_count() const { return stones_.size(); }
    bool has_just_moved() const { return !stones_.empty() && stones_.back().own; }
    /// In the order in which they came.
    std::vector<Point> points() const;

    /// These throw Error for a point that is off the board, taken or, to remove, free.
    void add(Point point, bool own);
    void remove(Point point);

    /// The position with the brain to move.
    Game game(Rule rule) const;

  private:
    struct Stone {
        Point point;
        bool own;
    };

    Board board_;  ///< Only says which points are free.
    std::vector<Stone> stones_;
};

/// Reads "x,y". Throws Error.
Point protocol_point(std::string_view text);
std::vector<Point> protocol_points(const std::vector<std::string>& lines);
std::string protocol_text(Point point);

}  // namespace gomoku::terminal
