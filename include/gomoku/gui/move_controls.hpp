#pragma once

#include "gomoku/gui/dialog.hpp"
#include "gomoku/records/tree_cursor.hpp"
#include "gomoku/rules/notation.hpp"

namespace gomoku::gui {

using TreeNode = records::GameTree::Node;

/// Its point, or a word for a node with no stone.
std::string name_of_node(const records::GameTree& tree, TreeNode node, const Namer& namer);

/// The buttons that move along the cursor's line, around the move on show and its alternatives.
/// `onward` is for the next move where the line has none.
Node move_controls(records::TreeCursor& cursor, const Namer& namer, double row_height, Callback onward = {});

/// The arrows, Home and End. Returns whether it used the key.
bool steer_cursor(records::TreeCursor& cursor, Key key);
std::vector<KeyHelp> cursor_keys();

}  // namespace gomoku::gui
