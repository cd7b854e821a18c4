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

/// A point's shape pairs in the four directions, a byte each.
using Shapes = std::uint32_t;

constexpr ShapePair pair_in(Shapes shapes, std::size_t direction) {
    return static_cast<ShapePair>(shapes >> (8 * direction));
}

constexpr Shapes with_pair(Shapes shapes, std::size_t direction, ShapePair pair) {
    return shapes ^ (Shapes{static_cast<ShapePair>(pair_in(shapes, direction) ^ pair)} << (8 * direction));
}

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

    /// The pair of each line code. In freestyle nothing beyond the line code matters.
    const ShapePair* pairs() const { return shapes_.data(); }

    /// Under the other rules the fifth points `behind` and `ahead` count too, and give this offset into
    /// `pairs`.
    static constexpr std::size_t offset_for(Stone behind, Stone ahead) {
        return (static_cast<std::size_t>(behind) * 4 + static_cast<std::size_t>(ahead)) * kLineCodeCount;
    }

    Threats threats(Shapes shapes, Colour colour) const {
        // Closes up the gaps between the four shapes of three bits each.
        const Shapes own = (shapes >> (4 * static_cast<unsigned>(colour))) & 0x07070707U;
        const Shapes halves = (own | own >> 5U) & 0x003F003FU;
        return threats_[colour][(halves | halves >> 10U) & 0xFFFU];
    }

  private:
    std::vector<ShapePair> shapes_;
    PerColour<std::array<Threats, 4096>> threats_;
};

}  // namespace gomoku::engine
