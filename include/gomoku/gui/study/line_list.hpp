#pragma once

#include "gomoku/gui/study/study_view.hpp"

namespace gomoku::gui {

/// The whole of the line on show, of which the tree has room for only a few moves. It grows.
Node line_list(StudyView& view, double width, double row_height);

}  // namespace gomoku::gui
