#pragma once

#include <algorithm>

namespace gomoku::ui {

/// In units, which are pixels except on a very large or a dense screen.
struct Vec {
    double x = 0;
    double y = 0;

    friend constexpr bool operator==(Vec, Vec) = default;
    friend constexpr Vec operator+(Vec a, Vec b) { return {a.x + b.x, a.y + b.y}; }
    friend constexpr Vec operator-(Vec a, Vec b) { return {a.x - b.x, a.y - b.y}; }
    friend constexpr Vec operator*(Vec a, double factor) { return {a.x * factor, a.y * factor}; }
};

struct Box {
    double x = 0;
    double y = 0;
    double width = 0;
    double height = 0;

    static constexpr Box around(Vec centre, double width, double height) {
        return {centre.x - width / 2, centre.y - height / 2, width, height};
    }

    constexpr double right() const { return x + width; }
    constexpr double bottom() const { return y + height; }
    constexpr Vec centre() const { return {x + width / 2, y + height / 2}; }
    constexpr bool contains(Vec point) const {
        return point.x >= x && point.x < right() && point.y >= y && point.y < bottom();
    }
    constexpr Box inset(double sides, double ends) const {
        return {x + sides, y + ends, width - 2 * sides, height - 2 * ends};
    }
    constexpr Box inset(double all) const { return inset(all, all); }
    /// Without width or height if they do not meet.
    constexpr Box within(const Box& other) const {
        const double left = std::max(x, other.x);
        const double top = std::max(y, other.y);
        return {left, top, std::max(std::min(right(), other.right()) - left, 0.0),
                std::max(std::min(bottom(), other.bottom()) - top, 0.0)};
    }
};

}  // namespace gomoku::ui
