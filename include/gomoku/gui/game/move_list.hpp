#pragma once

#include "gomoku/gui/dialog.hpp"
#include "gomoku/gui/stage.hpp"
#include "gomoku/play/cursor.hpp"
#include "gomoku/rules/notation.hpp"

namespace gomoku::gui {

/// The line that is on show, each colour in its column. `cursor` must outlive the node.
Node move_list(play::Cursor& cursor, const Namer& namer, double row_height);

/// The buttons that move along that line, around the move on show and its alternatives.
Node move_controls(play::Cursor& cursor, const Namer& namer, double row_height);

/// The arrows, Home and End. Returns whether it used the key.
bool steer_cursor(play::Cursor& cursor, Key key);
std::vector<KeyHelp> cursor_keys();

}  // namespace gomoku::gui
