#include "gomoku/gui/board_picture.hpp"

#include <cmath>

#include "gomoku/base/unicode.hpp"

namespace gomoku::gui {

namespace {

// In milliseconds.
constexpr int kSettlingTime = 130;
constexpr int kFiveTime = 900;

void draw_grid(Canvas& canvas, const BoardGeometry& geometry, int size) {
    const Rgba ink = canvas.theme().is_outlined ? ui::kBlack : kGridInk;
    const double cell = geometry.cell();
    const double width = geometry.line_width();
    const Vec corner = geometry.corner() - Vec{width / 2, width / 2};
    const double length = (size - 1) * cell + width;
    for (int line = 0; line < size; ++line) {
        canvas.fill({corner.x, corner.y + line * cell, length, width}, mix(ink, kHoney, 0.16));
        canvas.fill({corner.x + line * cell, corner.y, width, length}, mix(ink, kHoney, 0.16));
    }
    const double border = width + 1 / canvas.scale();
    const Box field = Box{corner.x, corner.y, length, length}.inset(width - border);
    for (const double shift : {0.0, field.width - border}) {
        canvas.fill({field.x, field.y + shift, field.width, border}, ink);
        canvas.fill({field.x + shift, field.y, border, field.height}, ink);
    }
    const double star = std::clamp(0.19 * cell, 4.0, 10.0);
    for (const Point point : star_points(size)) canvas.disc(geometry.centre_of(point), star, ink);
}

void draw_cells(Canvas& canvas, const BoardGeometry& geometry, int size) {
    const Rgba ink = mix(canvas.theme().is_outlined ? ui::kBlack : kGridInk, kHoney, 0.3);
    const double cell = geometry.cell();
    const double width = geometry.line_width();
    const Vec corner = geometry.corner() - Vec{cell + width, cell + width} * 0.5;
    for (int line = 0; line <= size; ++line) {
        canvas.fill({corner.x, corner.y + line * cell, size * cell + width, width}, ink);
        canvas.fill({corner.x + line * cell, corner.y, width, size * cell + width}, ink);
    }
}

void draw_zone(Canvas& canvas, const BoardGeometry& geometry, const Board& board, Zone zone) {
    const Rgba veil = ui::kBlack.faded(0.24);
    const bool is_keep_out = zone.nearest > 0;
    const double side = geometry.cell() * (2 * (is_keep_out ? zone.nearest - 1 : zone.farthest) + 1);
    const Box square = Box::around(geometry.centre_of(board.centre()), side, side);
    const Box wood = geometry.wood();
    if (is_keep_out) {
        canvas.fill(square, veil);
    } else {
        canvas.fill({wood.x, wood.y, wood.width, square.y - wood.y}, veil);
        canvas.fill({wood.x, square.y + side, wood.width, wood.y + wood.height - square.y - side}, veil);
        canvas.fill({wood.x, square.y, square.x - wood.x, side}, veil);
        canvas.fill({square.x + side, square.y, wood.x + wood.width - square.x - side, side}, veil);
    }
}

void draw_coordinates(Canvas& canvas, const BoardGeometry& geometry, const Namer& namer) {
    const int last = namer.size - 1;
    const double out = geometry.label_distance();
    const ui::TextStyle style{
        std::clamp(0.3 * geometry.cell(), ui::kSmallestText, 18.0), {}, true, Align::Centre};
    const auto label = [&](const std::string& text, Point point, Point outwards) {
        const Vec edge = geometry.centre_of(point);
        const Vec shift = (geometry.centre_of(point + outwards) - edge) * (out / geometry.cell());
        canvas.text(text, Box::around(edge + shift, 0, 0), style, kGridInk);
    };
    // Two digits need more room than the closest lines leave.
    const bool is_crowded = geometry.cell() < 17 && namer.notation == Notation::Classic;
    for (int line = 0; line < namer.size; ++line) {
        label(namer.row_label(line), {line, 0}, {0, -1});
        label(namer.row_label(line), {line, last}, {0, 1});
        if (is_crowded && line % 2 == 1) continue;
        label(namer.column_label(line), {0, line}, {-1, 0});
        label(namer.column_label(line), {last, line}, {1, 0});
    }
}

/// From 0 to 1, for something that starts at `start` and takes `length` milliseconds.
double progress(std::chrono::milliseconds time, int start, int length) {
    return std::clamp(static_cast<double>(time.count() - start) / length, 0.0, 1.0);
}

/// Its stones light up one after another, and then the line is drawn through them.
void draw_five(Canvas& canvas, const BoardGeometry& geometry, const Chain& five,
               std::chrono::milliseconds time) {
    const double cell = geometry.cell();
    for (int index = 0; index < five.length; ++index) {
        const Vec centre = geometry.centre_of(five.first + five.step * index);
        const double lit = progress(time, kSettlingTime + index * 400 / five.length, 200);
        canvas.ring(centre, 1.2 * cell, 0.14 * cell, Rgba{255, 246, 200}.faded(0.85 * lit));
        canvas.ring(centre, 1.02 * cell, 0.06 * cell, kDangerInk.faded(lit));
    }
    canvas.line(geometry.centre_of(five.first), geometry.centre_of(five.last()), 0.11 * cell,
                Rgba{214, 48, 34}.faded(progress(time, kFiveTime - 300, 300)));
}

Spot spot_of(const BoardGeometry& geometry, const BoardPicture& picture, Point point) {
    return {geometry.centre_of(point), geometry.cell(), picture.board.at(point), picture.in_cells};
}

}  // namespace

BoardGeometry::BoardGeometry(Box room, int size, double scale, Symmetry turn) : size_(size), turn_(turn) {
    constexpr double kLabelRoom = 15;
    constexpr double kLeastLabelledCell = 13;
    room = Box::around(room.centre(), room.width, room.width);
    const double side = std::round(room.width * scale);
    const double labelled =
        std::floor(std::min(side / (size + 1.2), (side - 2 * kLabelRoom * scale) / (size - 0.08)));
    const bool has_labels = labelled >= kLeastLabelledCell * scale;
    const double cell = has_labels ? labelled : std::max(std::floor(side / (size + 0.4)), 1.0);
    const double line = std::max(std::round(std::min(cell / 42, 1.3 * scale)), 1.0);
    const double inset = std::floor((side - (size - 1) * cell - line) / 2) + line / 2;
    wood_ = {std::round(room.x * scale) / scale, std::round(room.y * scale) / scale, side / scale,
             side / scale};
    cell_ = cell / scale;
    line_width_ = line / scale;
    if (has_labels)
        label_distance_ = std::min((inset / scale + cell_ * kStoneWidth / 2) / 2, 0.5 * cell_ + 12);
    origin_ = {wood_.x + inset / scale, wood_.y + inset / scale};
}

Vec BoardGeometry::centre_of(Point point) const {
    const Point turned = turn_(point, size_);
    return origin_ + Vec{turned.column * cell_, turned.row * cell_};
}

Move BoardGeometry::point_at(Vec position) const {
    const auto nearest = [this](double offset) { return static_cast<int>(std::lround(offset / cell_)); };
    const Point point =
        turn_.inverse()({nearest(position.y - origin_.y), nearest(position.x - origin_.x)}, size_);
    return point.row >= 0 && point.row < size_ && point.column >= 0 && point.column < size_ ? Move(point)
                                                                                            : Move();
}

BoardPicture BoardPicture::of(const Game& game, Notation notation) {
    BoardPicture picture{
        .board = game.board(), .notation = notation, .last = game.last_move(), .rule = game.rule()};
    if (const auto& outcome = game.outcome()) {
        picture.five = outcome->five;
        if (outcome->ending == Ending::Foul && picture.last) {
            picture.outline({&*picture.last, 1}, kDangerInk);
            picture.add_sign(*picture.last, Sign::fault("✗"));
        }
    } else {
        for (const Point point : forbidden_points(game.board(), game.to_move(), game.rule()))
            picture.marks.push_back({Mark::Kind::Barred, point, kDangerInk});
    }
    return picture;
}

void BoardPicture::number_moves(const Game& game) {
    int number = 0;
    for (const Move& move : game.moves()) {
        ++number;
        if (move) marks.push_back({Mark::Kind::Number, *move, {}, std::to_string(number)});
    }
}

void BoardPicture::show_line(std::span<const Move> line, Colour colour, std::size_t number) {
    for (const Move& move : line) {
        if (move) marks.push_back({Mark::Kind::Ghost, *move, {}, std::to_string(number), colour});
        colour = opponent(colour);
        ++number;
    }
}

void BoardPicture::show_markup(const records::Markup& markup) {
    const auto is_marked = [&](Point point) {
        return markup.labels.contains(point) || markup.symbols.contains(point);
    };
    std::erase_if(marks,
                  [&](const Mark& mark) { return mark.kind == Mark::Kind::Number && is_marked(mark.point); });
    for (const auto& [point, symbol] : markup.symbols)
        marks.push_back({.kind = Mark::Kind::Symbol, .point = point, .symbol = symbol});
    for (const auto& label : markup.labels) {
        const auto reply = std::find_if(marks.begin(), marks.end(), [&](const Mark& mark) {
            return mark.kind == Mark::Kind::Reply && mark.point == label.first;
        });
        Mark mark = reply != marks.end() ? *reply : Mark{Mark::Kind::Label, label.first};
        if (reply != marks.end()) marks.erase(reply);
        mark.text = printable(label.second.substr(0, 100), " ");
        marks.push_back(std::move(mark));
    }
}

void BoardPicture::add_sign(Point point, Sign sign) {
    std::optional<Mark> displaced;
    for (const Mark& mark : marks) {
        const bool is_in_the_way = mark.kind == Mark::Kind::Ghost || mark.kind == Mark::Kind::Reply ||
                                   mark.kind == Mark::Kind::Label;
        if (mark.point == point && is_in_the_way)
            displaced = {Mark::Kind::Tag, point, {}, mark.text, mark.stone};
    }
    if (board.is_free(point)) std::erase_if(marks, [&](const Mark& mark) { return mark.point == point; });
    marks.push_back(Mark::of(point, std::move(sign)));
    if (displaced && board.is_free(point)) marks.push_back(*std::move(displaced));
}

void BoardPicture::outline(std::span<const Point> stones, Rgba tint) {
    for (const Point point : stones) marks.push_back({Mark::Kind::Ring, point, tint});
}

std::chrono::milliseconds animation_time(const BoardPicture& picture) {
    return std::chrono::milliseconds(picture.five ? kFiveTime : kSettlingTime);
}

void draw_piece(Canvas& canvas, const BoardPicture& picture, Vec centre, double cell, Colour colour,
                double opacity) {
    if (!picture.in_cells) return draw_stone(canvas, centre, kStoneWidth * cell, colour, opacity);
    // They keep their colours, so that "Black" and "White" still say who is who.
    if (colour == Colour::White) {
        canvas.ring(centre, 0.8 * cell, 0.21 * cell, kGridInk.faded(opacity));
        canvas.ring(centre, 0.73 * cell, 0.14 * cell, ui::kWhite.faded(opacity));
        return;
    }
    for (const double slope : {-1.0, 1.0})
        canvas.line(centre - Vec{1, slope} * (0.26 * cell), centre + Vec{1, slope} * (0.26 * cell),
                    0.15 * cell, ui::kBlack.faded(opacity));
}

void draw_board(Canvas& canvas, const BoardGeometry& geometry, const ui::Bitmap& grain,
                const BoardPicture& picture, std::chrono::milliseconds since_last) {
    const double cell = geometry.cell();
    const double settling = 1 - progress(since_last, 0, kSettlingTime);
    Box shadow = geometry.wood();
    shadow.y += 3;
    canvas.shadow(shadow, 8, ui::kBlack.faded(0.5));
    canvas.picture("wood", geometry.wood(), [&](int side, int) { return paint_wood(grain, side); });
    (picture.in_cells ? draw_cells : draw_grid)(canvas, geometry, picture.board.size());
    if (picture.zone != Zone()) draw_zone(canvas, geometry, picture.board, picture.zone);
    if (picture.in_cells && picture.last)
        canvas.fill(Box::around(geometry.centre_of(*picture.last), cell, cell), kAdviceInk.faded(0.35));
    if (geometry.label_distance() > 0)
        draw_coordinates(canvas, geometry, {picture.notation, picture.board.size()});
    for (int row = 0; row < picture.board.size(); ++row) {
        for (int column = 0; column < picture.board.size(); ++column) {
            const Point point{row, column};
            const double lift = picture.last == point ? settling * settling : 0;
            if (const auto stone = picture.board.at(point))
                draw_piece(canvas, picture, geometry.centre_of(point) - Vec{0, 0.16 * cell * lift}, cell,
                           *stone, 1 - 0.19 * lift);
        }
    }
    const bool is_covered = std::any_of(picture.marks.begin(), picture.marks.end(), [&](const Mark& mark) {
        return mark.point == picture.last &&
               (mark.kind == Mark::Kind::Number || mark.kind == Mark::Kind::Label ||
                mark.kind == Mark::Kind::Symbol);
    });
    if (picture.five) draw_five(canvas, geometry, *picture.five, since_last);
    for (const Mark& mark : picture.marks) draw_mark(canvas, spot_of(geometry, picture, mark.point), mark);
    if (picture.last && !picture.in_cells)
        draw_last_move(canvas, spot_of(geometry, picture, *picture.last), is_covered, 1 - settling);
}

}  // namespace gomoku::gui
