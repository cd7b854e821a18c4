#pragma once

#include <cmath>

#include "gomoku/ui/rgba.hpp"

namespace gomoku::ui {

/// WCAG's ratio, from 1 to 21.
inline double contrast(Rgba one, Rgba other) {
    const auto linear = [](double value) {
        value /= 255;
        return value <= 0.04045 ? value / 12.92 : std::pow((value + 0.055) / 1.055, 2.4);
    };
    const auto light = [&](Rgba colour) {
        return 0.05 + 0.2126 * linear(colour.red) + 0.7152 * linear(colour.green) +
               0.0722 * linear(colour.blue);
    };
    return std::max(light(one) / light(other), light(other) / light(one));
}

}  // namespace gomoku::ui
