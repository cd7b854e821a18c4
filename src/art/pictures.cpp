#include "gomoku/art/pictures.hpp"

#include <cmath>

#include <SDL_image.h>

#include "gomoku/base/random.hpp"
#include "gomoku/gui/materials.hpp"

namespace gomoku::art {

using ui::Bitmap;
using ui::Rgba;

namespace {

/// Smooth noise from -1 to 1, with one bump for each unit.
double noise(double x, double y, std::uint64_t layer) {
    const double column = std::floor(x);
    const double row = std::floor(y);
    const auto corner = [&](double across, double down) {
        const auto place = static_cast<std::uint64_t>((column + across + 1e4) * 1e5 + row + down + 1e4);
        return 2 * Random(place * 64 + layer).fraction() - 1;
    };
    const auto eased = [](double share) { return share * share * (3 - 2 * share); };
    return std::lerp(std::lerp(corner(0, 0), corner(1, 0), eased(x - column)),
                     std::lerp(corner(0, 1), corner(1, 1), eased(x - column)), eased(y - row));
}

/// Straight fibres change slowly along their length, so the picture needs few rows.
Bitmap grain() {
    constexpr int kWidth = 1024;
    constexpr int kHeight = 256;
    return Bitmap::paint(kWidth, kHeight, [](double x, double y) {
        const double along = y / kHeight;
        const double across = x / kWidth + 0.004 * noise(x / kWidth * 5, along * 1.7, 1);
        const double rings = across * 74 + 2.4 * noise(across * 9, along * 0.3, 2);
        const double late_wood =
            std::pow(rings - std::floor(rings), 3) * (0.6 + 0.4 * noise(across * 40, along * 2, 3));
        const double shade = 0.1 - 0.42 * late_wood + 0.2 * noise(across * 7, along * 0.8, 4) +
                             0.12 * noise(across * 130, along * 3, 5) +
                             0.17 * noise(across * 430, along * 14, 6);
        const std::uint8_t grey = ui::channel(128 + 128 * shade) & 0xFEU;
        return Rgba{grey, grey, grey};
    });
}

Bitmap icon(const Bitmap& grain) {
    constexpr int kSide = 256;
    constexpr int kCell = 72;
    const Bitmap wood = gui::paint_wood(grain, kSide);
    const PerColour<Bitmap> stones{
        {gui::paint_stone(Colour::Black, 68, true), gui::paint_stone(Colour::White, 68, true)}};
    const std::array<std::pair<Point, Colour>, 5> played{{{{-1, 1}, Colour::Black},
                                                          {{-1, 0}, Colour::White},
                                                          {{0, 0}, Colour::Black},
                                                          {{0, 1}, Colour::White},
                                                          {{1, -1}, Colour::Black}}};
    return Bitmap::paint(kSide, kSide, [&](double x, double y) {
        Rgba tint = wood.at(static_cast<int>(x), static_cast<int>(y));
        const auto on_line = [](double place) {
            return std::abs(std::remainder(place - kSide / 2.0, kCell)) < 2;
        };
        if (on_line(x) || on_line(y)) tint = gui::kGridInk;
        for (const auto& [point, colour] : played) {
            const Bitmap& stone = stones[colour];
            const int corner = (kSide - stone.width) / 2;
            const Rgba over = stone.at(static_cast<int>(x) - corner - point.column * kCell,
                                       static_cast<int>(y) - corner - point.row * kCell);
            tint = ui::mix(tint, {over.red, over.green, over.blue}, over.alpha / 255.0);
        }
        return tint.faded(ui::coverage(ui::outside_rounded(x - 8, y - 8, kSide - 16, kSide - 16, 44)));
    });
}

void write_png(Bitmap bitmap, const std::filesystem::path& file) {
    const auto surface =
        ui::own(SDL_CreateRGBSurfaceWithFormatFrom(bitmap.pixels.data(), bitmap.width, bitmap.height, 32,
                                                   bitmap.width * 4, SDL_PIXELFORMAT_RGBA32),
                "make a picture");
    ui::require(IMG_SavePNG(surface.get(), file.string().c_str()) == 0, "write " + file.string());
}

}  // namespace

void make_pictures(const std::filesystem::path& folder) {
    const Bitmap fibres = grain();
    write_png(fibres, folder / "grain.png");
    write_png(icon(fibres), folder / "icon.png");
}

}  // namespace gomoku::art
