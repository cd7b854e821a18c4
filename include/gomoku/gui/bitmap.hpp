#pragma once

#include <algorithm>
#include <cstdint>
#include <vector>

#include "gomoku/gui/theme.hpp"

namespace gomoku::gui {

/// A picture in memory, with straight alpha.
struct Bitmap {
    int width = 0;
    int height = 0;
    std::vector<Rgba> pixels{};
    bool opaque = false;

    /// `shade(x, y)` gives the colour at the centre of each pixel.
    template <class Shade>
    static Bitmap paint(int width, int height, Shade shade) {
        Bitmap bitmap{std::max(width, 1), std::max(height, 1)};
        bitmap.pixels.reserve(static_cast<std::size_t>(bitmap.width) *
                              static_cast<std::size_t>(bitmap.height));
        for (int y = 0; y < bitmap.height; ++y) {
            for (int x = 0; x < bitmap.width; ++x) bitmap.pixels.push_back(shade(x + 0.5, y + 0.5));
        }
        return bitmap;
    }

    const Rgba& at(int x, int y) const {
        const int index = std::clamp(y, 0, height - 1) * width + std::clamp(x, 0, width - 1);
        return pixels[static_cast<std::size_t>(index)];
    }
};

/// How much of a pixel a shape covers, whose edge lies `outside` pixels from the pixel's centre.
inline double coverage(double outside) {
    return std::clamp(0.5 - outside, 0.0, 1.0);
}

inline std::uint8_t channel(double value) {
    return static_cast<std::uint8_t>(std::clamp(value + 0.5, 0.0, 255.0));
}

inline Rgba mix(Rgba from, Rgba to, double share) {
    const auto between = [share](std::uint8_t a, std::uint8_t b) { return channel(a + (b - a) * share); };
    return {between(from.red, to.red), between(from.green, to.green), between(from.blue, to.blue),
            between(from.alpha, to.alpha)};
}

}  // namespace gomoku::gui
