#pragma once

#include <algorithm>

namespace gomoku::gui {

/// Scenes lay out in units that scale with the window; only Canvas knows pixels.
struct Vec {
    double x = 0;
    double y = 0;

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

    /// The `index`th of `count` equal columns.
    constexpr Box column(int index, int count, double gap = 8) const {
        const double each = (width - gap * (count - 1)) / count;
        return {x + index * (each + gap), y, each, height};
    }

    /// These return a strip from one side, and shrink the box by it and a gap.
    constexpr Box cut_top(double size, double gap = 8) {
        const Box strip{x, y, width, size};
        *this = {x, y + size + gap, width, height - size - gap};
        return strip;
    }
    constexpr Box cut_bottom(double size, double gap = 8) {
        height -= size + gap;
        return {x, bottom() + gap, width, size};
    }
    constexpr Box cut_left(double size, double gap = 8) {
        const Box strip{x, y, size, height};
        *this = {x + size + gap, y, width - size - gap, height};
        return strip;
    }
    constexpr Box cut_right(double size, double gap = 8) {
        width -= size + gap;
        return {right() + gap, y, size, height};
    }
};

}  // namespace gomoku::gui
