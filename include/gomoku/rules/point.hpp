#pragma once

#include <array>
#include <compare>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "gomoku/base/translation.hpp"

namespace gomoku {

/// An intersection, counted from 0 at the top left. Also a step from one to another.
struct Point {
    int row = 0;
    int column = 0;

    friend constexpr bool operator==(Point, Point) = default;
    friend constexpr bool operator<(Point a, Point b) {
        return a.row != b.row ? a.row < b.row : a.column < b.column;
    }
    friend constexpr Point operator+(Point a, Point b) { return {a.row + b.row, a.column + b.column}; }
    friend constexpr Point operator-(Point a, Point b) { return {a.row - b.row, a.column - b.column}; }
    friend constexpr Point operator*(Point step, int times) {
        return {step.row * times, step.column * times};
    }
};

/// A stone's point, or nothing for a pass.
using Move = std::optional<Point>;

/// Row, column and the two diagonals.
inline constexpr std::array<Point, 4> kDirections{{{0, 1}, {1, 0}, {1, 1}, {1, -1}}};

/// How many king's steps apart two points are.
constexpr int distance(Point a, Point b) {
    const int rows = a.row > b.row ? a.row - b.row : b.row - a.row;
    const int columns = a.column > b.column ? a.column - b.column : b.column - a.column;
    return rows > columns ? rows : columns;
}

enum class Colour : std::uint8_t { Black, White };

inline constexpr std::array<Colour, 2> kColours{Colour::Black, Colour::White};

constexpr Colour opponent(Colour colour) {
    return colour == Colour::Black ? Colour::White : Colour::Black;
}

constexpr std::string_view name_of(Colour colour) {
    return colour == Colour::Black ? "Black" : "White";
}

/// The name in the language in use, to stand alone. A sentence is written out for each colour.
inline std::string label_of(Colour colour) {
    return colour == Colour::Black ? tr("Black") : tr("White");
}

/// One value for each of two sides.
template <class Side, class Value>
struct PerSide {
    std::array<Value, 2> values{};

    constexpr Value& operator[](Side side) { return values[static_cast<std::size_t>(side)]; }
    constexpr const Value& operator[](Side side) const { return values[static_cast<std::size_t>(side)]; }
    friend bool operator==(const PerSide&, const PerSide&) = default;
};

template <class Value>
using PerColour = PerSide<Colour, Value>;

}  // namespace gomoku
