#pragma once

#include "gomoku/gui/bitmap.hpp"
#include "gomoku/rules/point.hpp"

namespace gomoku::gui {

/// A stone lit from above, `diameter` pixels wide, in the middle of a bitmap that also holds its shadow.
Bitmap paint_stone(Colour colour, int diameter, bool with_shadow);

/// The side of that bitmap, which is odd or even as the diameter is.
int stone_bitmap_side(int diameter);

/// A square of honey-coloured wood with a darker edge. `grain` is a grey picture of its fibres.
Bitmap paint_wood(const Bitmap& grain, int side);

/// How far a point lies outside a rectangle with round corners whose own corner is at the origin.
double outside_rounded(double x, double y, double width, double height, double radius);

}  // namespace gomoku::gui
