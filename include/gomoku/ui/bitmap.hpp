#pragma once

#include <algorithm>
#include <cmath>
#include <vector>

#include "gomoku/ui/rgba.hpp"

namespace gomoku::ui {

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

/// How far a point lies outside a rectangle with round corners whose own corner is at the origin.
inline double outside_rounded(double x, double y, double width, double height, double radius) {
    const double across = std::abs(x - width / 2) - width / 2 + radius;
    const double down = std::abs(y - height / 2) - height / 2 + radius;
    return (across > 0 && down > 0 ? std::hypot(across, down) : std::max(across, down)) - radius;
}

}  // namespace gomoku::ui
