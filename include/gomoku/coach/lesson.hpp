#pragma once

#include <string_view>
#include <vector>

#include "gomoku/coach/puzzle.hpp"

namespace gomoku::coach {

/// One page of the lesson for a first-time player: a little text, and a position in which to try it.
struct LessonPage {
    std::string_view title;
    std::string_view text;
    std::string_view advice;  ///< After a wrong move.
    std::string_view praise;
    Puzzle puzzle;
};

std::vector<LessonPage> lesson_pages();

}  // namespace gomoku::coach
