#include "gomoku/lab/features.hpp"

#include <algorithm>
#include <map>

#include "gomoku/engine/patterns.hpp"

namespace gomoku::lab {

namespace {

using engine::Half;
using engine::LineCode;
using engine::Stone;

std::array<Half, 2> halves(LineCode code) {
    return {engine::decode_half(code / engine::kHalfCount), engine::decode_half(code % engine::kHalfCount)};
}

bool has_stones(LineCode code) {
    return engine::colours_swapped(code) != code;
}

/// The line code without its points beyond `radius`.
int inner(LineCode code, std::size_t radius) {
    auto [behind, ahead] = halves(code);
    behind[radius] = ahead[radius] = Stone::Wall;
    const LineCode cut = engine::make_line_code(engine::encode_half(behind), engine::encode_half(ahead));
    return std::min(cut, engine::mirrored(cut));
}

/// The most stones that `colour` has in a live five through the middle, and how many such fives there are.
int prospects(LineCode code, Colour colour) {
    const auto [behind, ahead] = halves(code);
    const std::array<Stone, 9> line{behind[3], behind[2], behind[1], behind[0], Stone::None,
                                    ahead[0],  ahead[1],  ahead[2],  ahead[3]};
    std::array<int, 5> fives{};
    for (const auto* first = line.begin(); first + 5 <= line.end(); ++first) {
        const auto own = std::count(first, first + 5, engine::stone_of(colour));
        if (own + std::count(first, first + 5, Stone::None) == 5) ++fives.at(static_cast<std::size_t>(own));
    }
    for (std::size_t own = fives.size(); own-- > 0;) {
        if (fives[own] != 0) return static_cast<int>(own) * 6 + fives[own];
    }
    return 0;
}

}  // namespace

Features::Features() : slots(engine::kLineCodeCount), lists(1) {
    std::map<std::pair<int, int>, std::uint32_t> numbers;
    const auto feature = [&](int kind, int value) {
        return numbers.try_emplace({kind, value}, static_cast<std::uint32_t>(numbers.size())).first->second;
    };
    for (LineCode code = 0; code < engine::kLineCodeCount; ++code) {
        if (!has_stones(code) || code > engine::mirrored(code)) continue;
        slots[code][Colour::Black] = slots[engine::mirrored(code)][Colour::Black] =
            static_cast<std::uint16_t>(lists.size());
        lists.push_back({feature(0, code), feature(1, inner(code, 3)), feature(2, inner(code, 2)),
                         feature(3, code / engine::kHalfCount), feature(3, code % engine::kHalfCount),
                         feature(4, prospects(code, Colour::Black) * 32 + prospects(code, Colour::White))});
    }
    for (LineCode code = 0; code < engine::kLineCodeCount; ++code) {
        slots[code][Colour::White] = slots[engine::colours_swapped(code)][Colour::Black];
    }
    count = numbers.size();
}

}  // namespace gomoku::lab
