#include "gomoku/lab/features.hpp"

#include <algorithm>
#include <map>

#include "gomoku/engine/patterns.hpp"

namespace gomoku::lab {

namespace {

using engine::Half;
using engine::Stone;
using engine::Window;

std::array<Half, 2> halves(Window window) {
    return {engine::decode_half(window / engine::kHalfCount),
            engine::decode_half(window % engine::kHalfCount)};
}

bool has_stones(Window window) {
    return engine::colours_swapped(window) != window;
}

/// The window without its points beyond `radius`.
int inner(Window window, std::size_t radius) {
    auto [behind, ahead] = halves(window);
    behind[radius] = ahead[radius] = Stone::Wall;
    const Window cut = engine::make_window(engine::encode_half(behind), engine::encode_half(ahead));
    return std::min(cut, engine::mirrored(cut));
}

/// The most stones that `colour` has in a live five through the middle, and how many such fives there are.
int prospects(Window window, Colour colour) {
    const auto [behind, ahead] = halves(window);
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

Features::Features() : slots(engine::kWindowCount), lists(1) {
    std::map<std::pair<int, int>, std::uint32_t> numbers;
    const auto feature = [&](int kind, int value) {
        return numbers.try_emplace({kind, value}, static_cast<std::uint32_t>(numbers.size())).first->second;
    };
    for (Window window = 0; window < engine::kWindowCount; ++window) {
        if (!has_stones(window) || window > engine::mirrored(window)) continue;
        slots[window][Colour::Black] = slots[engine::mirrored(window)][Colour::Black] =
            static_cast<std::uint16_t>(lists.size());
        lists.push_back(
            {feature(0, window), feature(1, inner(window, 3)), feature(2, inner(window, 2)),
             feature(3, window / engine::kHalfCount), feature(3, window % engine::kHalfCount),
             feature(4, prospects(window, Colour::Black) * 32 + prospects(window, Colour::White))});
    }
    for (Window window = 0; window < engine::kWindowCount; ++window) {
        slots[window][Colour::White] = slots[engine::colours_swapped(window)][Colour::Black];
    }
    count = numbers.size();
}

}  // namespace gomoku::lab
