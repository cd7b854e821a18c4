#pragma once

#include "gomoku/coach/review.hpp"
#include "gomoku/gui/vocabulary.hpp"
#include "gomoku/rules/notation.hpp"

namespace gomoku::gui {

using ChooseMove = std::function<void(std::size_t)>;

/// With its sign, as in "Blunder ??".
std::string title_of(coach::Grade grade);
/// Says whose it was.
std::string opening_title(const coach::OpeningError& error);

/// Each side's accuracy and errors.
Node accuracy_table(const coach::Review& review);

/// The moves with their signs, each colour in its column. `review` must outlive the node.
Node graded_moves(const coach::Review& review, std::size_t current, const Namer& namer,
                  const ChooseMove& choose, double row_height);

/// The same where there is no room for them: the current move, which lists the others when it is pressed.
Node graded_move_menu(const coach::Review& review, std::size_t current, const Namer& namer,
                      const ChooseMove& choose, double row_height);

/// "60% → 22%", for the side that moved.
std::string change_of_chance(const coach::ReviewedMove& move);

/// The inaccuracies, mistakes and blunders alone, with what each cost. It grows.
Node error_list(const coach::Review& review, std::size_t current, const Namer& namer,
                const ChooseMove& choose, double row_height);

}  // namespace gomoku::gui
