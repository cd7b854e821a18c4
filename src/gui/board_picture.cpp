#include "gomoku/gui/board_picture.hpp"

#include <cmath>

namespace gomoku::gui {

namespace {

std::vector<int> star_lines(int size) {
    if (size < 9) return {};
    const int edge = size < 13 ? 2 : 3;
    return size >= 19 && size % 2 == 1 ? std::vector{edge, size / 2, size - 1 - edge}
                                       : std::vector{edge, size - 1 - edge};
}

void draw_lines(Canvas& canvas, const BoardGeometry& geometry, int size, Rgba tint) {
    const double width = geometry.line_width();
    const Vec corner = geometry.centre_of({0, 0}) - Vec{width / 2, width / 2};
    const double length = (size - 1) * geometry.cell() + width;
    for (int line = 0; line < size; ++line) {
        canvas.fill({corner.x, corner.y + line * geometry.cell(), length, width}, tint);
        canvas.fill({corner.x + line * geometry.cell(), corner.y, width, length}, tint);
    }
}

void draw_grid(Canvas& canvas, const BoardGeometry& geometry, const Namer& namer) {
    const int last = namer.size - 1;
    const double cell = geometry.cell();
    draw_lines(canvas, geometry, namer.size, mix(palette::kGrid, palette::kAccent, 0.16));
    const double border = geometry.line_width() + 1 / canvas.scale();
    const Box field = Box::around((geometry.centre_of({0, 0}) + geometry.centre_of({last, last})) * 0.5,
                                  last * cell, last * cell)
                          .inset(geometry.line_width() / 2 - border);
    for (const Box side : {Box(field).cut_top(border), Box(field).cut_bottom(border),
                           Box(field).cut_left(border), Box(field).cut_right(border)})
        canvas.fill(side, palette::kGrid);

    const double star = std::min(0.19 * cell, 10.0);
    for (const int row : star_lines(namer.size)) {
        for (const int column : star_lines(namer.size))
            canvas.disc(geometry.centre_of({row, column}), star, palette::kGrid);
    }
    if (namer.size % 2 == 1) canvas.disc(geometry.centre_of({last / 2, last / 2}), star, palette::kGrid);

    const TextStyle text_style{std::clamp(0.29 * cell, 11.0, 18.0), palette::kGrid.faded(0.8), true,
                               Align::Centre};
    const double out = 0.74 * cell;
    for (int line = 0; line < namer.size; ++line) {
        const auto label = [&](const std::string& text, Point point, Vec shift) {
            canvas.text(text, Box::around(geometry.centre_of(point) + shift, 60, 20), text_style);
        };
        label(namer.column_label(line), {0, line}, {0, -out});
        label(namer.column_label(line), {last, line}, {0, out});
        label(namer.row_label(line), {line, 0}, {-out, 0});
        label(namer.row_label(line), {line, last}, {out, 0});
    }
}

Rgba ink_on(Colour stone) {
    return stone == Colour::Black ? palette::kText : palette::kOnAccent;
}

void draw_mark(Canvas& canvas, const BoardGeometry& geometry, const BoardPicture& picture, const Mark& mark) {
    const Vec centre = geometry.centre_of(mark.point);
    const double cell = geometry.cell();
    const auto write = [&](Rgba tint) {
        canvas.text(mark.text, Box::around(centre, 2 * cell, cell),
                    {cell * (mark.text.size() > 2 ? 0.31 : 0.39), tint, true, Align::Centre});
    };
    switch (mark.kind) {
        case Mark::Kind::Ring:
            canvas.ring(centre, cell * (picture.board.at(mark.point) ? 1.02 : 0.62), 0.075 * cell, mark.tint);
            break;
        case Mark::Kind::Halo: canvas.ring(centre, 1.1 * cell, 0.08 * cell, mark.tint); break;
        case Mark::Kind::Cross:
            for (const double slope : {-1.0, 1.0})
                canvas.line(centre - Vec{0.16, 0.16 * slope} * cell, centre + Vec{0.16, 0.16 * slope} * cell,
                            0.08 * cell, mark.tint);
            break;
        case Mark::Kind::Badge:
            canvas.disc(centre, (picture.board.at(mark.point) ? 0.62 : 0.86) * cell, mark.tint);
            write(palette::kWhite);
            break;
        case Mark::Kind::Ghost:
            canvas.stone(centre, kStoneWidth * cell, mark.stone, mark.stone == Colour::Black ? 0.58 : 0.7);
            write(ink_on(mark.stone));
            break;
        case Mark::Kind::Number:
            if (const auto stone = picture.board.at(mark.point))
                write(mark.point != picture.last ? ink_on(*stone)
                      : stone == Colour::Black   ? palette::kAccent
                                                 : palette::kDanger);
            break;
    }
}

}  // namespace

BoardGeometry::BoardGeometry(Box room, int size, double scale, double margin) : size_(size) {
    const double side = std::round(room.width * scale);
    const double cell = std::max(std::floor(side / (size - 1 + 2 * margin)), 1.0);
    const double line = std::max(std::round(std::min(cell / 42, 1.3 * scale)), 1.0);
    const double inset = std::floor((side - (size - 1) * cell - line) / 2) + line / 2;
    wood_ = {std::round(room.x * scale) / scale, std::round(room.y * scale) / scale, side / scale,
             side / scale};
    cell_ = cell / scale;
    line_width_ = line / scale;
    origin_ = {wood_.x + inset / scale, wood_.y + inset / scale};
}

Move BoardGeometry::point_at(Vec position) const {
    const auto nearest = [this](double offset) { return static_cast<int>(std::lround(offset / cell_)); };
    const Point point{nearest(position.y - origin_.y), nearest(position.x - origin_.x)};
    return point.row >= 0 && point.row < size_ && point.column >= 0 && point.column < size_ ? Move(point)
                                                                                            : Move();
}

BoardPicture BoardPicture::of(const Game& game, Notation notation) {
    BoardPicture picture{game.board(), notation, game.last_move()};
    if (const auto& outcome = game.outcome()) {
        if (outcome->five)
            picture.strokes.push_back({outcome->five->first, outcome->five->last(), palette::kDanger});
    } else if (has_fouls(game.rule(), game.to_move())) {
        for (const Point point : forbidden_points(game.board()))
            picture.marks.push_back({Mark::Kind::Cross, point, palette::kDanger});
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

void BoardPicture::show_line(std::span<const Point> line, Colour first, std::size_t solid) {
    Colour colour = first;
    for (std::size_t index = 0; index < line.size(); ++index, colour = opponent(colour)) {
        if (index < solid) {
            board.set(line[index], colour);
            last = line[index];
        }
        marks.push_back({index < solid ? Mark::Kind::Number : Mark::Kind::Ghost,
                         line[index],
                         {},
                         std::to_string(index + 1),
                         colour});
    }
}

void BoardPicture::outline(std::span<const Point> stones, Rgba tint) {
    for (const Point point : stones) marks.push_back({Mark::Kind::Ring, point, tint});
}

void draw_board(Canvas& canvas, const BoardGeometry& geometry, const BoardPicture& picture, double settling) {
    const double cell = geometry.cell();
    Box shadow = geometry.wood();
    shadow.y += 5;
    canvas.shadow(shadow, 12, palette::kBlack.faded(0.75));
    canvas.wood(geometry.wood());
    draw_grid(canvas, geometry, {picture.notation, picture.board.size()});
    for (int row = 0; row < picture.board.size(); ++row) {
        for (int column = 0; column < picture.board.size(); ++column) {
            const Point point{row, column};
            const double lift = picture.last == point ? settling * settling : 0;
            if (const auto stone = picture.board.at(point))
                canvas.stone(geometry.centre_of(point) - Vec{0, 0.16 * cell * lift}, kStoneWidth * cell,
                             *stone, 1 - 0.19 * lift);
        }
    }
    const bool numbered = std::any_of(picture.marks.begin(), picture.marks.end(), [&](const Mark& mark) {
        return mark.kind == Mark::Kind::Number && mark.point == picture.last;
    });
    if (picture.last && !numbered) {
        if (const auto stone = picture.board.at(*picture.last))
            canvas.ring(geometry.centre_of(*picture.last), 0.38 * cell, 0.06 * cell,
                        ink_on(*stone).faded(1 - settling));
    }
    for (const Stroke& stroke : picture.strokes)
        canvas.line(geometry.centre_of(stroke.from), geometry.centre_of(stroke.to), 0.13 * cell,
                    stroke.tint.faded(0.9));
    for (const Mark& mark : picture.marks) draw_mark(canvas, geometry, picture, mark);
}

void draw_thumbnail(Canvas& canvas, Box box, const Board& board) {
    const BoardGeometry geometry(box, board.size(), canvas.scale(), 0.5);
    canvas.wood(geometry.wood());
    draw_lines(canvas, geometry, board.size(), mix(palette::kGrid, palette::kAccent, 0.74));
    for (const Colour colour : kColours) {
        for (const Point point : board.points_with(colour))
            canvas.disc(geometry.centre_of(point), 1.15 * geometry.cell(),
                        colour == Colour::Black ? palette::kTable : palette::kWhite);
    }
}

}  // namespace gomoku::gui
