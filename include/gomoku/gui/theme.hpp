#pragma once

#include <cstdint>

namespace gomoku::gui {

struct Ink {
    std::uint8_t red = 0;
    std::uint8_t green = 0;
    std::uint8_t blue = 0;
    std::uint8_t alpha = 255;

    constexpr Ink faded(double share) const {
        return {red, green, blue, static_cast<std::uint8_t>(alpha * share)};
    }
};

namespace ink {
inline constexpr Ink kTable{22, 20, 18};
inline constexpr Ink kPanel{35, 32, 29};
inline constexpr Ink kWell{27, 25, 22};
inline constexpr Ink kRaised{54, 50, 45};
inline constexpr Ink kText{240, 234, 224};
inline constexpr Ink kMuted{166, 157, 145};
inline constexpr Ink kAccent{241, 180, 88};
inline constexpr Ink kOnAccent{42, 28, 8};
inline constexpr Ink kBad{245, 128, 110};
inline constexpr Ink kGood{120, 208, 170};
inline constexpr Ink kBlack{0, 0, 0};
inline constexpr Ink kWhite{255, 255, 255};
// On the wood.
inline constexpr Ink kGrid{74, 46, 16};
inline constexpr Ink kDanger{200, 44, 32};
inline constexpr Ink kAdvice{14, 112, 96};
}  // namespace ink

enum class Align : std::uint8_t { Left, Centre, Right };

struct Type {
    double size = 16;
    Ink ink = ink::kText;
    bool bold = false;
    Align align = Align::Left;

    constexpr Type in(Ink other) const { return {size, other, bold, align}; }
    constexpr Type aligned(Align other) const { return {size, ink, bold, other}; }
    constexpr Type centred() const { return aligned(Align::Centre); }
    constexpr double line_height() const { return size * 1.42; }
};

namespace type {
inline constexpr Type kTitle{28, ink::kText, true};
inline constexpr Type kHeading{20, ink::kText, true};
inline constexpr Type kStrong{16, ink::kText, true};
inline constexpr Type kBody{16};
inline constexpr Type kSmall{14, ink::kMuted};
}  // namespace type

inline constexpr double kRadius = 9;
inline constexpr double kButtonHeight = 42;

}  // namespace gomoku::gui
