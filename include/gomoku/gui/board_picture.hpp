#pragma once

#include <optional>
#include <span>
#include <string>
#include <vector>

#include "gomoku/gui/canvas.hpp"
#include "gomoku/rules/game.hpp"
#include "gomoku/rules/notation.hpp"

namespace gomoku::gui {

/// As a share of the distance between two lines.
inline constexpr double kStoneWidth = 0.92;

/// Where a board's points lie. Lines fall on whole pixels and are evenly spaced.
class BoardGeometry {
  public:
    /// `margin` is the wood beyond the outer lines, in cells.
    BoardGeometry(Box room, int size, double scale, double margin = 1.1);

    Box wood() const { return wood_; }
    double cell() const { return cell_; }
    double line_width() const { return line_width_; }
    Vec centre_of(Point point) const { return origin_ + Vec{point.column * cell_, point.row * cell_}; }
    /// The nearest point, unless the position is off the grid.
    Move point_at(Vec position) const;

  private:
    int size_;
    Box wood_;
    double cell_;
    double line_width_;
    Vec origin_;
};

struct Mark {
    enum class Kind : std::uint8_t { Ring, Halo, Cross, Badge, Ghost, Number };

    Kind kind;
    Point point;
    Rgba tint = palette::kAdvice;
    std::string text{};
    Colour stone = Colour::Black;  ///< Of a ghost.
};

struct Stroke {
    Point from;
    Point to;
    Rgba tint;
};

/// Everything that is drawn on a board.
struct BoardPicture {
    Board board{};
    Notation notation = Notation::Classic;
    Move last{};
    std::vector<Stroke> strokes{};
    std::vector<Mark> marks{};
    /// The stone that a click would place.
    std::optional<Colour> in_hand{};

    /// With the last move, the winning five and the forbidden points.
    static BoardPicture of(const Game& game, Notation notation);

    void number_moves(const Game& game);
    /// Numbered ghost stones in alternating colours; the first `solid` are drawn as played.
    void show_line(std::span<const Point> line, Colour first, std::size_t solid = 0);
    void outline(std::span<const Point> stones, Rgba tint);
};

/// `settling` is how far the last stone has yet to sink, from 1 to 0.
void draw_board(Canvas& canvas, const BoardGeometry& geometry, const BoardPicture& picture, double settling);
void draw_thumbnail(Canvas& canvas, Box box, const Board& board);

}  // namespace gomoku::gui
