#pragma once

#include <cstdint>

namespace gomoku::gui {

struct Rgba {
    std::uint8_t red = 0;
    std::uint8_t green = 0;
    std::uint8_t blue = 0;
    std::uint8_t alpha = 255;

    constexpr Rgba faded(double share) const {
        return {red, green, blue, static_cast<std::uint8_t>(alpha * share)};
    }
};

namespace palette {
inline constexpr Rgba kTable{22, 20, 18};
inline constexpr Rgba kPanel{35, 32, 29};
inline constexpr Rgba kWell{27, 25, 22};
inline constexpr Rgba kRaised{54, 50, 45};
inline constexpr Rgba kText{240, 234, 224};
inline constexpr Rgba kMuted{166, 157, 145};
inline constexpr Rgba kAccent{241, 180, 88};
inline constexpr Rgba kOnAccent{42, 28, 8};
inline constexpr Rgba kBad{245, 128, 110};
inline constexpr Rgba kGood{120, 208, 170};
inline constexpr Rgba kBlack{0, 0, 0};
inline constexpr Rgba kWhite{255, 255, 255};
// On the wood.
inline constexpr Rgba kGrid{74, 46, 16};
inline constexpr Rgba kDanger{200, 44, 32};
inline constexpr Rgba kAdvice{14, 112, 96};
}  // namespace palette

enum class Align : std::uint8_t { Left, Centre, Right };

struct TextStyle {
    double size = 16;
    Rgba tint = palette::kText;
    bool bold = false;
    Align align = Align::Left;

    constexpr TextStyle in(Rgba other) const { return {size, other, bold, align}; }
    constexpr TextStyle aligned(Align other) const { return {size, tint, bold, other}; }
    constexpr TextStyle centred() const { return aligned(Align::Centre); }
    constexpr double line_height() const { return size * 1.42; }
};

namespace style {
inline constexpr TextStyle kTitle{28, palette::kText, true};
inline constexpr TextStyle kHeading{20, palette::kText, true};
inline constexpr TextStyle kStrong{16, palette::kText, true};
inline constexpr TextStyle kBody{16};
inline constexpr TextStyle kSmall{14, palette::kMuted};
}  // namespace style

inline constexpr double kRadius = 9;
inline constexpr double kButtonHeight = 42;

}  // namespace gomoku::gui
