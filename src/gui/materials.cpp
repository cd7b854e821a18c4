#include "gomoku/gui/materials.hpp"

#include <array>
#include <cmath>
#include <utility>

namespace gomoku::gui {

using ui::Bitmap;
using ui::channel;
using ui::Rgba;

namespace {

double smooth(double from, double to, double value) {
    const double share = std::clamp((value - from) / (to - from), 0.0, 1.0);
    return share * share * (3 - 2 * share);
}

/// The colour of a stone at `x`, `y`, both from -1 to 1.
Rgba stone_shade(Colour colour, double x, double y) {
    const double radius = std::min(std::hypot(x, y), 1.0);
    const double from_light = std::hypot(x + 0.28, (y + 0.46) * 1.15);
    const double sheen = std::exp(-from_light * from_light * 3.4);
    const double glint = std::exp(-from_light * from_light * 22);
    // The wood throws a little warm light back on the lower rim.
    const double bounce = smooth(0.7, 1, radius) * smooth(0.1, 1, y);
    if (colour == Colour::Black) {
        const double grey = 17 + 58 * sheen + 34 * glint + 9 * (1 - radius * radius);
        return {channel(grey + 17 * bounce), channel(grey + 1 + 11 * bounce), channel(grey + 5 + 2 * bounce)};
    }
    const double grey =
        240 + 14 * sheen + 4 * glint - 30 * smooth(0.5, 1.6, from_light) - 24 * smooth(0.78, 1.02, radius);
    return {channel(grey + 1 + 8 * bounce), channel(grey - 1 + 3 * bounce), channel(grey - 5 - 3 * bounce)};
}

/// Stretches a row of a grey picture to the length of `greys`.
void resample_row(const Bitmap& picture, int row, std::vector<std::uint8_t>& greys) {
    const Rgba* source = &picture.at(0, row);
    const auto last = static_cast<std::size_t>(picture.width - 1);
    // In 65536ths of a pixel.
    const std::size_t step = (last << 16U) / greys.size();
    std::size_t place = 0;
    for (std::uint8_t& grey : greys) {
        const std::size_t column = place >> 16U;
        const std::size_t share = place & 0xFFFFU;
        grey = static_cast<std::uint8_t>(
            (source[column].red * (0x10000 - share) + source[std::min(column + 1, last)].red * share) >> 16U);
        place += step;
    }
}

}  // namespace

Bitmap paint_stone(Colour colour, int diameter, bool with_shadow) {
    const int side = diameter + 2 * (diameter / 4 + 1);  // Odd or even, as the diameter is.
    const double radius = diameter / 2.0;
    return Bitmap::paint(side, side, [&](double x, double y) {
        x -= side / 2.0;
        y -= side / 2.0;
        const double stone = ui::coverage(std::hypot(x, y) - radius);
        const double shadow =
            with_shadow
                ? 0.46 * (1 - smooth(0.72, 1.2, std::hypot(x - 0.05 * radius, y - 0.21 * radius) / radius))
                : 0;
        const double alpha = stone + shadow * (1 - stone);
        return ui::mix({40, 20, 0}, stone_shade(colour, x / radius, y / radius),
                       alpha > 0 ? stone / alpha : 0)
            .faded(alpha);
    });
}

Bitmap paint_wood(const Bitmap& grain, int side) {
    const double edge = std::max(side / 170.0, 1.0);
    const double along = static_cast<double>(grain.height) / side;
    const auto shade = [](double fibre, double light, double rim) {
        return Rgba{channel((239 + 15 * fibre) * light),
                    channel((181 + 25 * fibre) * light * (1 - 0.05 * rim)),
                    channel((96 + 28 * fibre) * light * light)};
    };
    // This is most of the first frame's drawing. Away from the edge a pixel is only a look-up: its grey
    // changes with the grain's row, and the colours of the greys with the light, which is too gradual to
    // differ within a band.
    constexpr int kBand = 8;
    const auto border = static_cast<int>(std::lround(1.4 * edge));
    std::vector<std::uint8_t> greys(static_cast<std::size_t>(side));
    std::array<Rgba, 256> palette{};
    Bitmap wood{side, side, std::vector<Rgba>(greys.size() * greys.size())};
    for (int y = 0, grain_row = -1; y < side; ++y) {
        const double light = 1.025 - 0.085 * y / side;
        for (std::size_t grey = 0; y % kBand == 0 && grey < palette.size(); ++grey)
            palette[grey] = shade(static_cast<double>(grey) / 128 - 1, light, 0);
        if (const auto row = static_cast<int>(y * along); row != grain_row) {
            grain_row = row;
            resample_row(grain, row, greys);
        }
        const auto line = wood.pixels.begin() + static_cast<std::ptrdiff_t>(y) * side;
        std::ranges::transform(greys, line, [&](std::uint8_t grey) { return palette[grey]; });
        const bool crosses_middle = y >= border && y < side - border;
        for (int x = 0; x < side; x = crosses_middle && x + 1 == border ? side - border : x + 1) {
            const int inside = std::min({x, side - 1 - x, y, side - 1 - y});
            const double rim = 1 - smooth(0.5 * edge, 1.4 * edge, inside + 0.5);
            line[x] = shade(greys[static_cast<std::size_t>(x)] / 128.0 - 1,
                            light * (1 - (y == inside ? 0.08 : 0.22) * rim), rim);
        }
    }
    wood.opaque = true;
    return wood;
}

void draw_stone(ui::Canvas& canvas, ui::Vec centre, double diameter, Colour colour, double opacity) {
    const bool solid = opacity > 0.8;
    canvas.round_picture(
        std::string(name_of(colour)) + (solid ? " stone" : " ghost"), centre, diameter,
        [&](int side) { return paint_stone(colour, side, solid); }, ui::kWhite.faded(opacity));
    if (canvas.theme().is_outlined && colour == Colour::White)
        canvas.ring(centre, diameter, 1.5, ui::kBlack.faded(opacity));
}

}  // namespace gomoku::gui
