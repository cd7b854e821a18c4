#pragma once

#include <algorithm>
#include <cstdint>

namespace gomoku::ui {

struct Rgba {
    std::uint8_t red = 0;
    std::uint8_t green = 0;
    std::uint8_t blue = 0;
    std::uint8_t alpha = 255;

    constexpr Rgba faded(double share) const {
        return {red, green, blue, static_cast<std::uint8_t>(alpha * share)};
    }
};

inline constexpr Rgba kBlack{0, 0, 0};
inline constexpr Rgba kWhite{255, 255, 255};

constexpr std::uint8_t channel(double value) {
    return static_cast<std::uint8_t>(std::clamp(value + 0.5, 0.0, 255.0));
}

constexpr Rgba mix(Rgba from, Rgba to, double share) {
    const auto between = [share](std::uint8_t a, std::uint8_t b) { return channel(a + (b - a) * share); };
    return {between(from.red, to.red), between(from.green, to.green), between(from.blue, to.blue),
            between(from.alpha, to.alpha)};
}

}  // namespace gomoku::ui
