#pragma once

#include "gomoku/coach/classwork.hpp"
#include "gomoku/gui/board_picture.hpp"
#include "gomoku/gui/scene.hpp"

// What the scenes about problem sets share.

namespace gomoku::gui {

template <class Change>
void change_classwork(Context& context, const Change& change) {
    context.progress.change([&](coach::Progress& progress) { change(progress.classwork); });
}

/// If `change` throws Error, the player is told, and nothing changes.
void edit_own_set(Context& context, std::uint32_t key, const std::function<void(coach::ProblemSet&)>& change);

inline std::uint32_t random_key(Context& context) {
    return static_cast<std::uint32_t>(context.random.next());
}

/// A problem's position, or an empty board if the set has no such problem.
BoardPicture picture_of(const Context& context, const coach::ProblemSet& set, std::size_t problem = 0);

/// By its shape as well as its colour.
Node grading_icon(coach::Grading grading);

/// Asks before something of the player's is deleted.
Dialog deletion_question(std::string title, std::string text, Callback remove);

}  // namespace gomoku::gui
