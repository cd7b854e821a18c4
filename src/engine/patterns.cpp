#include "gomoku/engine/patterns.hpp"

#include <bit>
#include <optional>

namespace gomoku::engine {

namespace {

/// Eleven points as one side sees them, a bit each, with its new stone in the middle.
struct Stretch {
    unsigned own = 0;
    unsigned free = 0;
    unsigned enemy = 0;

    Stretch with(unsigned stone) const { return {own | stone, free & ~stone, enemy}; }
    Stretch blocked_at(unsigned stone) const { return {own, free & ~stone, enemy | stone}; }
};

constexpr int kMiddle = 5;

class ShapeJudge {
  public:
    ShapeJudge(Rule rule, Colour colour)
        : overline_wins_(overline_wins(rule, colour)),
          as_in_renju_(forbidden_to(rule, colour) == Forbidden::AsInRenju),
          can_shut_in_(can_shut_in(rule)) {}

    Shape shape(Stretch line) const {
        if (std::popcount(line.own) < 3) return Shape::Quiet;
        if (const auto made = four_or_more(line)) return *made;
        Shape best = Shape::Quiet;
        for (const unsigned end : ends(line)) {
            if (end == 0) continue;
            const auto next = four_or_more(line.with(end));
            if (next == Shape::OpenFour) return Shape::OpenThree;
            if (next == Shape::Four) best = Shape::Three;
        }
        return best;
    }

  private:
    static int behind(Stretch line) { return std::countl_one(line.own << (32U - kMiddle)); }
    static int ahead(Stretch line) { return std::countr_one(line.own >> (kMiddle + 1U)); }
    static int length(Stretch line) { return behind(line) + 1 + ahead(line); }

    static unsigned before(Stretch line) { return (1U << kMiddle) >> (behind(line) + 1); }
    static unsigned after(Stretch line) { return (1U << kMiddle) << (ahead(line) + 1); }

    /// The free points at the ends of the middle chain, or 0. Every five through the middle fills one.
    static std::array<unsigned, 2> ends(Stretch line) {
        return {before(line) & line.free, after(line) & line.free};
    }

    bool wins(Stretch line) const {
        if (length(line) != 5) return overline_wins_ && length(line) > 5;
        return !can_shut_in_ || (before(line) & line.enemy) == 0 || (after(line) & line.enemy) == 0;
    }

    std::optional<Shape> four_or_more(Stretch line) const {
        if (wins(line)) return Shape::Five;
        if (length(line) > 5) return as_in_renju_ ? Shape::Foul : Shape::Quiet;
        int ways = 0;
        for (const unsigned end : ends(line)) ways += end != 0 && wins(line.with(end)) ? 1 : 0;
        if (ways == 0) return std::nullopt;
        // In Caro a stone on one end can also shut in the five at the other.
        const auto [first, second] = ends(line);
        if (ways == 1 || !wins(line.blocked_at(first).with(second)) ||
            !wins(line.blocked_at(second).with(first)))
            return Shape::Four;
        return as_in_renju_ && length(line) != 4 ? Shape::Foul : Shape::OpenFour;
    }

    bool overline_wins_;
    bool as_in_renju_;
    bool can_shut_in_;
};

/// One side's view of each half line code, placed behind (`sign` -1) or ahead of (+1) the middle.
std::array<Stretch, kHalfCount> half_lines(Colour colour, int sign) {
    std::array<Stretch, kHalfCount> lines{};
    for (std::size_t number = 0; number < lines.size(); ++number) {
        int place = kMiddle;
        for (const Stone stone : decode_half(static_cast<int>(number))) {
            place += sign;
            if (stone == stone_of(colour)) lines[number].own |= 1U << place;
            if (stone == Stone::None) lines[number].free |= 1U << place;
            if (stone == stone_of(opponent(colour))) lines[number].enemy |= 1U << place;
        }
    }
    return lines;
}

/// Adds `colour`'s shape to the pair of every line code; `outer` holds the two fifth points.
void add_shapes(ShapePair* pairs, Rule rule, Colour colour, Stretch outer) {
    const ShapeJudge judge(rule, colour);
    const auto aheads = half_lines(colour, 1);
    for (const Stretch behind : half_lines(colour, -1)) {
        for (const Stretch ahead : aheads) {
            const Stretch line{behind.own | ahead.own | outer.own | 1U << kMiddle, behind.free | ahead.free,
                               behind.enemy | ahead.enemy | outer.enemy};
            *pairs++ |=
                static_cast<ShapePair>(static_cast<int>(judge.shape(line)) << (4 * static_cast<int>(colour)));
        }
    }
}

Threats combine(std::size_t code, Forbidden forbidden) {
    const bool fouls = forbidden != Forbidden::Nothing;
    const auto count = [code](Shape shape) {
        int found = 0;
        for (unsigned shift = 0; shift < 12; shift += 3)
            found += static_cast<Shape>((code >> shift) & 7U) == shape ? 1 : 0;
        return found;
    };
    const int fours = count(Shape::Four) + count(Shape::OpenFour);
    const int threes = count(Shape::OpenThree);
    if (count(Shape::Five) > 0) return kFive;
    if (forbidden == Forbidden::AsInRenju && (count(Shape::Foul) > 0 || fours >= 2)) return kMaybeFoul;
    Threats threats = (fours > 0 ? kFour : 0) | (threes > 0 ? kOpenThree : 0);
    if (fouls && threes >= 2) return threats | kMaybeFoul;
    if (count(Shape::OpenFour) > 0 || fours >= 2) threats |= kOpenFour;
    // With fouls a three may be unable to become a legal four, so only search can trust it.
    if (!fouls && fours > 0 && threes > 0) threats |= kFourThree;
    if (threes >= 2) threats |= kDoubleThree;
    return threats;
}

template <Rule Which>
const Patterns& shared_patterns() {
    static const Patterns patterns(Which);
    return patterns;
}

}  // namespace

const Patterns& Patterns::of(Rule rule) {
    switch (rule) {
        case Rule::Freestyle: return shared_patterns<Rule::Freestyle>();
        case Rule::Standard: return shared_patterns<Rule::Standard>();
        case Rule::Renju: return shared_patterns<Rule::Renju>();
        case Rule::Caro: return shared_patterns<Rule::Caro>();
        case Rule::LongCaro: return shared_patterns<Rule::LongCaro>();
        case Rule::Omok: return shared_patterns<Rule::Omok>();
    }
    throw std::logic_error("no such rule");
}

Patterns::Patterns(Rule rule) : shapes_(kLineCodeCount * (looks_beyond_five(rule) ? 16 : 1)) {
    for (const Colour colour : kColours) {
        for (std::size_t outer = 0; outer < shapes_.size() / kLineCodeCount; ++outer) {
            const auto stones_of = [outer](Colour owner) {
                const auto stone = static_cast<std::size_t>(stone_of(owner));
                return (outer / 4 == stone ? 1U : 0U) | (outer % 4 == stone ? 1U << (2 * kMiddle) : 0U);
            };
            add_shapes(&shapes_[outer * kLineCodeCount], rule, colour,
                       {stones_of(colour), 0, stones_of(opponent(colour))});
        }
        for (std::size_t code = 0; code < threats_[colour].size(); ++code) {
            threats_[colour][code] = combine(code, forbidden_to(rule, colour));
        }
    }
}

}  // namespace gomoku::engine
