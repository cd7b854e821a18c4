#pragma once

#include <array>
#include <cstddef>
#include <cstdint>

#include "gomoku/rules/point.hpp"

namespace gomoku::engine {

/// The four points on each side of a point along one line, as one number.
///
/// Each half is a base-3 number with a digit for each point up to the edge, the nearest lowest. A stone
/// therefore changes a neighbour's line code by a constant, whatever else it holds.
using LineCode = std::uint16_t;

enum class Stone : std::uint8_t { None, Black, White, Wall };

constexpr Stone stone_of(Colour colour) {
    return colour == Colour::Black ? Stone::Black : Stone::White;
}

inline constexpr int kReach = 4;
inline constexpr int kHalfCount = 1 + 3 + 9 + 27 + 81;
inline constexpr std::size_t kLineCodeCount = std::size_t{kHalfCount} * kHalfCount;

/// One half of a line code, nearest point first.
using Half = std::array<Stone, kReach>;

constexpr int power_of_three(int exponent) {
    int power = 1;
    for (int i = 0; i < exponent; ++i) power *= 3;
    return power;
}

/// The number of an empty half with `room` points before the edge.
constexpr int empty_half(int room) {
    return (power_of_three(room) - 1) / 2;
}

/// What a stone `offset` steps along the line (-4 to 4, not 0) adds to a line code.
constexpr int line_code_step(int offset, Stone stone) {
    constexpr std::array<int, 9> kPlaces{
        27 * kHalfCount, 9 * kHalfCount, 3 * kHalfCount, kHalfCount, 0, 1, 3, 9, 27};
    const int place = offset + kReach;
    return kPlaces[static_cast<std::size_t>(place)] * static_cast<int>(stone);
}

constexpr LineCode make_line_code(int behind, int ahead) {
    return static_cast<LineCode>(behind * kHalfCount + ahead);
}

Half decode_half(int number);
int encode_half(const Half& half);

/// The same line read from the other end.
LineCode mirrored(LineCode code);
LineCode colours_swapped(LineCode code);

}  // namespace gomoku::engine
