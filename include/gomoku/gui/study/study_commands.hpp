#pragma once

#include "gomoku/gui/command_bar.hpp"
#include "gomoku/gui/scene.hpp"
#include "gomoku/gui/study/study_view.hpp"

namespace gomoku::gui {

// What can be done in a study besides clicking its board and its panes.

/// Promote, move up, move down and delete, for the cursor's variation.
Shortcuts variation_commands(StudyView& view);
Shortcut undo_command(StudyView& view);
Shortcut redo_command(StudyView& view);

// The groups of the More menu.
Shortcuts edit_commands(Scene& scene, StudyView& view);
Shortcuts view_commands(StudyView& view);
Shortcuts practice_commands(Scene& scene, StudyView& view);
Shortcuts share_commands(Scene& scene, StudyView& view);

}  // namespace gomoku::gui
