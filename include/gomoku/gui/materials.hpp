#pragma once

#include "gomoku/rules/point.hpp"
#include "gomoku/ui/canvas.hpp"

namespace gomoku::gui {

// What is drawn on the wood is the same in every theme.
inline constexpr ui::Rgba kHoney{239, 182, 98};
inline constexpr ui::Rgba kGridInk{66, 40, 12};
inline constexpr ui::Rgba kDangerInk{172, 24, 16};
inline constexpr ui::Rgba kAdviceInk{6, 94, 80};

/// As a share of the distance between two lines.
inline constexpr double kStoneWidth = 0.92;

/// A stone lit from above, `diameter` pixels wide, in the middle of a bitmap that also holds its shadow.
ui::Bitmap paint_stone(Colour colour, int diameter, bool with_shadow);

/// A square of honey-coloured wood with a darker edge. `grain` is a grey picture of its fibres.
ui::Bitmap paint_wood(const ui::Bitmap& grain, int side);

void draw_stone(ui::Canvas& canvas, ui::Vec centre, double diameter, Colour colour, double opacity = 1);

}  // namespace gomoku::gui
