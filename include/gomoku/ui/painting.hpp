#pragma once

#include <functional>

#include "gomoku/ui/node.hpp"

namespace gomoku::ui {

/// Draws a tree that has been laid out.
void paint(Canvas& canvas, const Node& root, const std::function<WidgetState(const Node&)>& state_of);

}  // namespace gomoku::ui
