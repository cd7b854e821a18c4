#pragma once

#include <chrono>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "gomoku/gui/marks.hpp"
#include "gomoku/rules/game.hpp"
#include "gomoku/rules/notation.hpp"
#include "gomoku/rules/opening.hpp"
#include "gomoku/rules/symmetry.hpp"

namespace gomoku::gui {

/// Where a board's points lie. Lines fall on whole pixels and are evenly spaced.
class BoardGeometry {
  public:
    /// The board is as wide as `room`, and has the same centre.
    BoardGeometry(Box room, int size, double scale, Symmetry turn = {});

    Box wood() const { return wood_; }
    double cell() const { return cell_; }
    double line_width() const { return line_width_; }
    /// How far the coordinates stand from the outer lines; 0 if the board is too small for them.
    double label_distance() const { return label_distance_; }
    /// Where the top and the left line meet, however the board is turned.
    Vec corner() const { return origin_; }
    Vec centre_of(Point point) const;
    /// The nearest point, unless the position is off the grid.
    Move point_at(Vec position) const;

  private:
    int size_;
    Symmetry turn_;
    Box wood_;
    double cell_;
    double line_width_;
    double label_distance_ = 0;
    Vec origin_;
};

/// Everything that is drawn on a board.
struct BoardPicture {
    Board board{};
    Notation notation = Notation::Classic;
    Move last{};
    /// For a screen reader; a mark shows it.
    Move hint{};
    std::optional<Chain> five{};
    /// The five is one to be glad of.
    bool is_triumph = false;
    std::vector<Mark> marks{};
    /// The stone that a click would place.
    std::optional<Colour> in_hand{};
    /// The rest of the board is veiled.
    Zone zone{};
    Rule rule = Rule::Freestyle;
    /// X and O in cells, in place of stones on lines.
    bool in_cells = false;
    /// The coordinates turn with the stones, so that every point keeps its name.
    Symmetry turn{};

    /// With the last move, the winning five or the foul, and the forbidden points.
    static BoardPicture of(const Game& game, Notation notation);

    void number_moves(const Game& game);
    /// Numbered ghost stones. The colour and the number are those of the first.
    void show_line(std::span<const Move> line, Colour colour, std::size_t number);
    /// In place of the numbers on those points. A label on a reply is written on it.
    void show_markup(const records::Markup& markup);
    /// A ghost, a reply or a label that is there becomes its tag.
    void add_sign(Point point, Sign sign);
    void outline(std::span<const Point> stones, Rgba tint);
};

/// A stone, or its X or O.
void draw_piece(Canvas& canvas, const BoardPicture& picture, Vec centre, double cell, Colour colour,
                double opacity);

/// `since_last` is how long ago the last stone was placed, for what moves.
void draw_board(Canvas& canvas, const BoardGeometry& geometry, const ui::Bitmap& grain,
                const BoardPicture& picture, std::chrono::milliseconds since_last);
/// After that, nothing moves any more.
std::chrono::milliseconds animation_time(const BoardPicture& picture);

}  // namespace gomoku::gui
