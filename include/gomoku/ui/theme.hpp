#pragma once

#include <array>
#include <cstddef>
#include <cstdint>

#include "gomoku/ui/rgba.hpp"

namespace gomoku::ui {

/// What a colour is for. The theme says which colour that is.
enum class Tone : std::uint8_t {
    // Surfaces.
    Table,
    Panel,
    Well,
    Raised,
    Chosen,
    Primary,
    // What is drawn on them. OnPrimary is for Primary alone, and the others for the rest.
    Text,
    Muted,
    Accent,
    Good,
    Caution,
    Bad,
    OnPrimary,
    Edge,  ///< Of a field or a switch.
    Disabled,
};

struct Theme {
    std::array<Rgba, static_cast<std::size_t>(Tone::Disabled) + 1> colours;
    /// Every surface has an edge.
    bool is_outlined = false;

    constexpr Rgba operator[](Tone tone) const { return colours[static_cast<std::size_t>(tone)]; }
    /// A surface under the pointer.
    constexpr Rgba lit(Tone surface, bool pressed) const {
        return mix((*this)[surface], surface == Tone::Primary ? kWhite : (*this)[Tone::Text],
                   pressed ? 0.03 : 0.09);
    }
};

// clang-format off
inline constexpr Theme kDarkTheme{{{
    {24, 21, 18}, {39, 35, 31}, {29, 26, 23}, {56, 51, 45}, {72, 57, 36}, {241, 180, 88},
    {243, 237, 227}, {199, 190, 177}, {247, 193, 108}, {134, 218, 180}, {234, 210, 110}, {255, 171, 157},
    {42, 28, 8}, {142, 132, 120}, {124, 116, 106}}}};

inline constexpr Theme kLightTheme{{{
    {226, 217, 202}, {251, 248, 242}, {242, 236, 225}, {233, 225, 211}, {252, 228, 186}, {240, 174, 72},
    {38, 30, 22}, {88, 76, 62}, {122, 66, 0}, {8, 92, 66}, {100, 78, 0}, {156, 32, 22},
    {42, 28, 8}, {128, 116, 100}, {158, 148, 134}}}};

inline constexpr Theme kHighContrastTheme{{{
    {0, 0, 0}, {0, 0, 0}, {0, 0, 0}, {0, 0, 0}, {52, 44, 0}, {255, 222, 60},
    {255, 255, 255}, {240, 240, 240}, {255, 222, 60}, {110, 255, 190}, {255, 240, 140}, {255, 176, 166},
    {0, 0, 0}, {255, 255, 255}, {150, 150, 150}}}, true};
// clang-format on

enum class Align : std::uint8_t { Start, Centre, End };

struct TextStyle {
    double size = 15;
    Tone tone = Tone::Text;
    bool bold = false;
    Align align = Align::Start;

    constexpr TextStyle in(Tone other) const { return {size, other, bold, align}; }
    constexpr TextStyle aligned(Align other) const { return {size, tone, bold, other}; }
    constexpr TextStyle centred() const { return aligned(Align::Centre); }
    constexpr double line_height() const { return size * (size > 24 ? 1.2 : 1.36); }
};

inline constexpr double kSmallestText = 12;
inline constexpr TextStyle kHeading{18, Tone::Text, true};
inline constexpr TextStyle kStrong{15, Tone::Text, true};
inline constexpr TextStyle kBody{15};
inline constexpr TextStyle kSmall{13, Tone::Muted};

inline constexpr double kRadius = 9;
inline constexpr double kGap = 8;
/// The side of anything that a finger is to hit.
inline constexpr double kTarget = 44;
/// How far a finger may move, and still tap.
inline constexpr double kTapSlop = 10;

}  // namespace gomoku::ui
