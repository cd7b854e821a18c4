#pragma once

#include <functional>
#include <vector>

#include "gomoku/gui/stage.hpp"

namespace gomoku::gui {

/// One of the things that a panel shows at once, as far as it has room.
struct Region {
    double least_height;
    /// Where not all fit, those of the lowest ranks are shown. Each column shows at least one.
    int rank;
    /// Called with its width, and only if it is shown. A node that does not grow, or that has a least height
    /// of its own, keeps that.
    std::function<Node(double)> build;
};

/// Of a region that is to grow only if it is alone, or if it would scroll beside one that has room to spare.
inline constexpr double kOnlyIfNeeded = 0.001;

/// Fills the stage's columns, which are `height` high, in the order given.
Node arrange(const std::vector<Region>& regions, const Stage& stage, double height);

bool have_room(const std::vector<Region>& regions, const Stage& stage, double height);

/// What a panel has left for its regions, beside `others` that span its width. Some of those may be absent.
double height_beside(std::initializer_list<const Node*> others, const Viewport& viewport, const Stage& stage);

}  // namespace gomoku::gui
