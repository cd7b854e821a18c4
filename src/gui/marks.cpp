#include "gomoku/gui/marks.hpp"

#include <cmath>

#include "gomoku/base/unicode.hpp"

namespace gomoku::gui {

namespace {

/// On smaller stones the least text would hide their colour.
constexpr double kLeastNumberedCell = 18;
/// On a smaller tile a star or a letter at its corner would cover the figure.
constexpr double kLeastTileWithCorners = 24;
constexpr double kTileWidth = 0.78;
/// From a point to a corner, in cells.
constexpr double kShoulder = 0.35;

constexpr Rgba kMarkupInk{28, 18, 8};
constexpr Rgba kNavy{10, 40, 86};
constexpr Rgba kBestInk{18, 88, 196};

Rgba ink_on(Colour stone) {
    return stone == Colour::Black ? ui::kWhite : ui::kBlack;
}

/// A free point's lines are covered, so that they do not run through it.
void draw_symbol(Canvas& canvas, Vec centre, double cell, records::Symbol symbol,
                 std::optional<Colour> stone) {
    const Rgba ink = stone ? ink_on(*stone) : kMarkupInk;
    const double pen = std::max(0.065 * cell, 2.0);
    if (!stone) canvas.disc(centre, 0.76 * cell, kHoney);
    if (symbol == records::Symbol::Circle) canvas.ring(centre, 0.6 * cell, pen, ink);
    for (const auto& [from, to] : records::strokes_of(symbol))
        canvas.line(centre + Vec{from.x, from.y} * cell, centre + Vec{to.x, to.y} * cell, pen, ink);
}

/// On a plate that is as wide as the words, up to a little more than a point has to itself.
void draw_label(Canvas& canvas, Vec centre, double cell, const std::string& words, Rgba plate, Rgba ink) {
    ui::TextStyle style{std::max(0.44 * cell, ui::kSmallestText), {}, true, Align::Centre};
    ui::Typesetter& typesetter = canvas.typesetter();
    if (typesetter.width_of(words, style) > 0.7 * cell) style.size = std::max(0.3 * cell, ui::kSmallestText);
    const std::string line = typesetter.elide(words, std::max(1.7 * cell, 44.0), style);
    const double height = std::max(0.68 * cell, 15.0);
    canvas.rounded(Box::around(centre, std::max(typesetter.width_of(line, style) + 6, height), height),
                   height / 2, plate);
    canvas.text(line, Box::around(centre, 0, 0), style, ink);
}

struct Paints {
    Rgba ground;
    Rgba ink;
};

Paints paints_of(const Sign& sign) {
    switch (sign.kind) {
        case Sign::Kind::Statistic: return {{255, 236, 190}, kMarkupInk};
        case Sign::Kind::Doubt: return {{214, 212, 208}, kMarkupInk};
        case Sign::Kind::Fault:
        case Sign::Kind::ProvedLoss: return {kDangerInk, ui::kWhite};
        case Sign::Kind::ProvedWin: return {{10, 118, 66}, ui::kWhite};
        case Sign::Kind::Estimate: break;
    }
    return sign.is_best ? Paints{kBestInk, ui::kWhite} : Paints{{178, 214, 246}, kNavy};
}

/// In white.
ui::Bitmap paint_shield(int width, int height) {
    return ui::Bitmap::paint(width, height, [=](double x, double y) {
        constexpr double kSlope = 0.66;
        const double past_the_tip = (kSlope * std::abs(x - width / 2.0) + y - height) / std::hypot(1, kSlope);
        return ui::kWhite.faded(
            ui::coverage(std::max(ui::outside_rounded(x, y, width, height, 0.1 * width), past_the_tip)));
    });
}

/// A small plate with a white rim.
void draw_badge(Canvas& canvas, Vec centre, double cell, const std::string& text, Paints paints) {
    const ui::TextStyle style{std::max(0.29 * cell, ui::kSmallestText), {}, true, Align::Centre};
    const double height = text.empty() ? 0.34 * cell : std::max(0.44 * cell, 14.0);
    const Box plate =
        Box::around(centre, std::max(canvas.typesetter().width_of(text, style) + 3, height), height);
    canvas.rounded(plate.inset(-1), height, paints.ink);
    canvas.rounded(plate, height, paints.ground);
    canvas.text(text, plate, style, paints.ink);
}

void draw_barred(Canvas& canvas, Vec centre, double cell, Rgba tint) {
    const double pen = std::max(0.075 * cell, 2.0);
    canvas.disc(centre, 0.66 * cell, kHoney);
    canvas.ring(centre, 0.66 * cell, pen, tint);
    for (const double slope : {-1.0, 1.0})
        canvas.line(centre - Vec{1, slope} * (0.2 * cell), centre + Vec{1, slope} * (0.2 * cell), pen, tint);
}

}  // namespace

void draw_sign(Canvas& canvas, Vec centre, double side, const Sign& sign) {
    const bool is_proof = sign.kind == Sign::Kind::ProvedWin || sign.kind == Sign::Kind::ProvedLoss;
    if (sign.text.empty()) side *= 0.45;
    ui::TextStyle style{std::max(0.5 * side, ui::kSmallestText), {}, true, Align::Centre};
    if (canvas.typesetter().width_of(sign.text, style) > 0.9 * side)
        style.size = std::max(0.38 * side, ui::kSmallestText);
    const Box face =
        Box::around(centre, std::max(side, canvas.typesetter().width_of(sign.text, style) + 1), side);
    const auto fill = [&](double beyond, Rgba tint) {
        const Box box = face.inset(-beyond);
        if (!is_proof) return canvas.rounded(box, 0.12 * side + beyond, tint);
        canvas.picture("shield", {box.x, box.y, box.width, 1.2 * box.height}, paint_shield, tint);
    };
    const auto [ground, ink] = paints_of(sign);
    const double rim = sign.is_best ? std::max(0.07 * side, 1.5) : 0;
    fill(rim + 1, sign.kind == Sign::Kind::Estimate ? kNavy : kMarkupInk);
    if (sign.is_best) fill(rim, ui::kWhite);
    fill(0, ground);
    canvas.text(sign.text, face, style, ink);
    if (!sign.is_best || sign.text == Sign::advice().text || side < kLeastTileWithCorners) return;
    const Vec corner{face.x, face.y};
    const double star = std::max(0.42 * side, 11.0);
    canvas.disc(corner, star + 2, kNavy);
    canvas.text("★", Box::around(corner, 0, 0), {0.8 * star, {}, true, Align::Centre}, {255, 220, 80});
}

void draw_last_move(Canvas& canvas, const Spot& spot, bool is_covered, double opacity) {
    const Vec centre = spot.centre - Vec{1, 1} * (is_covered ? kShoulder * spot.cell : 0);
    const double width = std::max(0.25 * spot.cell, std::min(0.4 * spot.cell, 7.0));
    if (is_covered) canvas.disc(centre, width + 3, ui::kWhite.faded(opacity));
    canvas.disc(centre, width, Rgba{236, 72, 40}.faded(opacity));
}

void draw_mark(Canvas& canvas, const Spot& spot, const Mark& mark) {
    const Vec centre = spot.centre;
    const double cell = spot.cell;
    const auto write = [&](Rgba tint) {
        const double size = std::max(cell * (mark.text.size() > 2 ? 0.31 : 0.39), ui::kSmallestText);
        canvas.text(mark.text, Box::around(centre, 0, 0), {size, {}, true, Align::Centre}, tint);
    };
    const auto as_a = [](std::optional<Colour> stone) {
        return stone ? Paints{ink_on(opponent(*stone)), ink_on(*stone)} : Paints{kHoney, kMarkupInk};
    };
    switch (mark.kind) {
        case Mark::Kind::Ring:
            return canvas.ring(centre, cell * (spot.stone ? 1.02 : 0.62), std::max(0.075 * cell, 2.5),
                               mark.tint);
        case Mark::Kind::Halo: return canvas.ring(centre, 0.92 * cell, std::max(0.06 * cell, 2.0), mark.tint);
        case Mark::Kind::Barred: return draw_barred(canvas, centre, cell, mark.tint);
        case Mark::Kind::Ghost:
            draw_stone(canvas, centre, kStoneWidth * cell, mark.stone.value(), 0.72);
            return write(as_a(mark.stone).ink);
        case Mark::Kind::Number:
            if (!spot.stone || cell < kLeastNumberedCell) return;
            if (spot.in_cells) canvas.disc(centre, 0.62 * cell, as_a(spot.stone).ground);
            return write(as_a(spot.stone).ink);
        case Mark::Kind::Reply:
            if (mark.text.empty()) return draw_stone(canvas, centre, 0.46 * cell, mark.stone.value(), 0.9);
            return draw_label(canvas, centre, cell, mark.text, as_a(mark.stone).ground.faded(0.82),
                              as_a(mark.stone).ink);
        case Mark::Kind::Label:
            return draw_label(canvas, centre, cell, mark.text, as_a(spot.stone).ground, as_a(spot.stone).ink);
        case Mark::Kind::Symbol:
            return draw_symbol(canvas, centre, cell, mark.symbol, spot.in_cells ? std::nullopt : spot.stone);
        case Mark::Kind::Sign:
            if (!spot.stone) return draw_sign(canvas, centre, kTileWidth * cell, mark.sign);
            return draw_badge(canvas, centre + Vec{1, -1} * (kShoulder * cell), cell, mark.sign.text,
                              paints_of(mark.sign));
        case Mark::Kind::Tag: {
            const bool has_letter = !mark.text.empty() && kTileWidth * cell >= kLeastTileWithCorners;
            return draw_badge(canvas, centre + Vec{1, 1} * (0.44 * cell), cell,
                              mark.text.substr(0, has_letter ? next_character(mark.text, 0) : 0),
                              as_a(mark.stone));
        }
    }
}

}  // namespace gomoku::gui
