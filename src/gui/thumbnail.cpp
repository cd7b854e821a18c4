#include "gomoku/gui/thumbnail.hpp"

#include <cmath>

#include "gomoku/gui/materials.hpp"

namespace gomoku::gui {

namespace {

struct Crop {
    Point corner;
    int size;
};

Crop crop_of(const Board& board) {
    constexpr int kFewestLines = 7;
    Point low = board.centre();
    Point high = low;
    bool is_first = true;
    for (const Colour colour : kColours) {
        for (const Point point : board.points_with(colour)) {
            if (is_first) low = high = point;
            is_first = false;
            low = {std::min(low.row, point.row), std::min(low.column, point.column)};
            high = {std::max(high.row, point.row), std::max(high.column, point.column)};
        }
    }
    const int size = std::min(std::max(distance(low, high) + 1, kFewestLines), board.size());
    const auto start = [&](int from, int to) {
        return std::clamp((from + to + 1 - size) / 2, 0, board.size() - size);
    };
    return {{start(low.row, high.row), start(low.column, high.column)}, size};
}

/// Worked out in pixels, so that every line is one pixel wide and every stone sits on its lines.
void draw_thumbnail(Canvas& canvas, Box box, const Board& board) {
    const auto [corner, size] = crop_of(board);
    const double pixel = 1 / canvas.scale();
    const double cell = std::max(std::floor((box.width / pixel - 4) / size), 2.0);
    const Vec origin = Vec{std::round(box.centre().x / pixel - cell * (size - 1) / 2) - corner.column * cell,
                           std::round(box.centre().y / pixel - cell * (size - 1) / 2) - corner.row * cell} *
                       pixel;
    const double step = cell * pixel;
    const double length = step * (board.size() - 1) + pixel;
    canvas.rounded(box, 4, kHoney);
    canvas.narrow_clip(box.inset(1));
    for (int line = 0; line < board.size(); ++line) {
        canvas.fill({origin.x, origin.y + line * step, length, pixel}, mix(kGridInk, kHoney, 0.62));
        canvas.fill({origin.x + line * step, origin.y, pixel, length}, mix(kGridInk, kHoney, 0.62));
    }
    for (const Colour colour : kColours) {
        for (const Point point : board.points_with(colour))
            canvas.disc(origin + Vec{point.column * step + pixel / 2, point.row * step + pixel / 2}, step,
                        colour == Colour::Black ? Rgba{20, 20, 22} : ui::kWhite);
    }
}

}  // namespace

Node thumbnail(Board board, double side) {
    return ui::picture({side, side}, [board = std::move(board)](Canvas& canvas, Box box, ui::WidgetState) {
        draw_thumbnail(canvas, box, board);
    });
}

Node stone_icon(Colour colour, double diameter) {
    return ui::picture({diameter, diameter}, [colour, diameter](Canvas& canvas, Box box, ui::WidgetState) {
        canvas.disc(box.centre(), diameter, canvas[Tone::Edge]);
        canvas.round_picture(std::string(name_of(colour)) + " ghost", box.centre(), diameter - 2,
                             [&](int side) { return paint_stone(colour, side, false); });
    });
}

}  // namespace gomoku::gui
