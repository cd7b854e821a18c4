#pragma once

// What a stone changes for the network, as tables that the kernels' loops are unrolled over.

#include <algorithm>
#include <utility>

#include "gomoku/engine/cell.hpp"
#include "gomoku/engine/network.hpp"

namespace gomoku::engine {

/// From a stone to the points whose line codes hold it, by direction and offset, and last to itself.
inline constexpr auto kStar = [] {
    std::array<Point, 8 * kReach + 1> star{};
    std::size_t spoke = 0;
    for (const Point step : kDirections) {
        for (int offset = -kReach; offset <= kReach; ++offset) {
            if (offset != 0) star[spoke++] = step * -offset;
        }
    }
    return star;
}();

inline constexpr std::size_t kStarCentre = kStar.size() - 1;

/// A window that holds points of the star.
struct TouchedWindow {
    int step = 0;  ///< From the stone's cell.
    std::size_t count = 0;
    /// For each of those points, `spoke * kFilterWeights` plus which weight it gets.
    std::array<std::size_t, 9> terms{};
};

constexpr TouchedWindow touched_window(Point centre) {
    TouchedWindow window{centre.row * kStride + centre.column};
    for (std::size_t spoke = 0; spoke < kStar.size(); ++spoke) {
        const auto [rows, columns] = kStar[spoke] - centre;
        if (std::max({rows, -rows, columns, -columns}) <= 1)
            window.terms[window.count++] = spoke * kFilterWeights + filter_weight({rows, columns});
    }
    return window;
}

/// Those with the fewest points first.
inline constexpr auto kTouchedWindows = [] {
    static_assert(kReach + 1 <= kMargin);
    std::array<TouchedWindow, 113> windows{};
    std::size_t count = 0;
    for (int row = -kReach - 1; row <= kReach + 1; ++row) {
        for (int column = -kReach - 1; column <= kReach + 1; ++column) {
            if (const TouchedWindow window = touched_window({row, column}); window.count != 0)
                windows.at(count++) = window;
        }
    }
    std::ranges::sort(windows, {},
                      [](const TouchedWindow& window) { return std::pair(window.count, window.step); });
    return windows;
}();
static_assert(kTouchedWindows.front().count != 0);

constexpr std::size_t windows_with_fewer_than(std::size_t count) {
    return static_cast<std::size_t>(std::ranges::count_if(
        kTouchedWindows, [&](const TouchedWindow& window) { return window.count < count; }));
}

}  // namespace gomoku::engine
