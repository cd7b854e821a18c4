#pragma once

#include "gomoku/coach/classwork.hpp"
#include "gomoku/gui/section_list.hpp"

namespace gomoku::gui {

/// A row for each pupil and a column for each problem. Columns that do not fit go on below. `results` must
/// outlive the list's node.
void add_class_table(SectionList& list, const coach::ClassResults& results, double width);

/// What the table's signs mean.
Node grading_legend();

}  // namespace gomoku::gui
