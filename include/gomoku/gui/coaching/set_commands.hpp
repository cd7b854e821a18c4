#pragma once

#include "gomoku/coach/problem_set.hpp"
#include "gomoku/gui/scene.hpp"
#include "gomoku/study/worksheet.hpp"

namespace gomoku::gui {

/// Asks which set the position is for, and then shows that.
Command add_to_set_command(Scene& scene, const std::function<Game()>& position);

/// Through the browser, or else as a PDF. There is a key for each problem.
void print_worksheet(Scene& scene, const coach::ProblemSet& set, const std::vector<coach::AnswerKey>& keys,
                     study::Paper paper);

}  // namespace gomoku::gui
