#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "gomoku/engine/line_code.hpp"
#include "gomoku/rules/rule.hpp"

namespace gomoku::engine {

/// What a stone would make along one line.
enum class Shape : std::uint8_t {
    Quiet,
    OpenThree,  ///< One more stone makes an open four.
    Four,       ///< A way to five that one stone can stop.
    OpenFour,   ///< Two ways to five, and no stone that stops both.
    Five,
    Foul,       ///< Renju: an overline, or two fours in this one line.
    Three = 8,  ///< One more stone makes a four. Positions do not track it, so it lies outside kTracked.
};

/// Black's shape in the low four bits and White's in the high four.
using ShapePair = std::uint8_t;
inline constexpr ShapePair kTracked = 0x77;

constexpr Shape shape_in(ShapePair pair, Colour colour) {
    return static_cast<Shape>((pair >> (4 * static_cast<int>(colour))) & 15);
}

/// A point's shape pairs in the four directions.
using Shapes = std::array<ShapePair, 4>;

/// What a stone would make in all directions together, as a set of the bits below.
using Threats = std::uint8_t;
inline constexpr Threats kFive = 1;
inline constexpr Threats kOpenFour = 2;  ///< Or two fours: unstoppable, and certainly legal.
inline constexpr Threats kFourThree = 4;
inline constexpr Threats kDoubleThree = 8;
inline constexpr Threats kFour = 16;  ///< Any four, so also set with kOpenFour and kFourThree.
inline constexpr Threats kOpenThree = 32;
inline constexpr Threats kMaybeFoul = 64;

/// Whether it matters to either side what lies beyond a row of five.
constexpr bool looks_beyond_five(Rule rule) {
    return !overline_wins(rule, Colour::Black) || !overline_wins(rule, Colour::White) || can_shut_in(rule);
}

/// Look-up tables for one rule set, derived from the definitions of the shapes.
class Patterns {
  public:
    /// Built on first use and never changed.
    static const Patterns& of(Rule rule);

    explicit Patterns(Rule rule);

    /// For freestyle, where nothing beyond the line code matters.
    ShapePair shapes(LineCode code) const { return shapes_[code]; }

    /// Under the other rules the fifth points `behind` and `ahead` count too.
    ShapePair shapes(LineCode code, Stone behind, Stone ahead) const {
        return shapes_[outer_index(behind, ahead) * kLineCodeCount + code];
    }

    Threats threats(const Shapes& shapes, Colour colour) const {
        std::size_t index = 0;
        for (const ShapePair pair : shapes)
            index = index * 8 + static_cast<std::size_t>(shape_in(pair & kTracked, colour));
        return threats_[colour][index];
    }

  private:
    static constexpr std::size_t outer_index(Stone behind, Stone ahead) {
        return static_cast<std::size_t>(behind) * 4 + static_cast<std::size_t>(ahead);
    }

    std::vector<ShapePair> shapes_;
    PerColour<std::array<Threats, 4096>> threats_;
};

}  // namespace gomoku::engine
