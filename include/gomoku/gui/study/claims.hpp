#pragma once

#include "gomoku/gui/study/study_view.hpp"

namespace gomoku::gui {

// The verdicts of another program's database, which stay its claims until they are proved here.

/// Puts a sign on each reply that has one.
void mark_claims(BoardPicture& picture, const StudyView& view);

/// Of the position on show: what is proved, or else what the file says. Empty if neither is known.
std::string verdict_in_words(const StudyView& view);

}  // namespace gomoku::gui
