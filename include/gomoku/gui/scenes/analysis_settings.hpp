#pragma once

#include "gomoku/gui/scene.hpp"

namespace gomoku::gui {

/// The part of Settings on lines, threads, memory and the stored results.
Node analysis_choices(Scene& scene, double row_height);

}  // namespace gomoku::gui
