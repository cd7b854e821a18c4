#pragma once

#include <vector>

#include "gomoku/gui/context.hpp"
#include "gomoku/gui/dialog.hpp"
#include "gomoku/gui/stage.hpp"

namespace gomoku::gui {

/// A command, and perhaps a key for it.
struct Shortcut {
    Command command;
    Key key{};
};

using Shortcuts = std::vector<Shortcut>;

Shortcuts joined(const std::vector<Shortcuts>& lists);
/// Makes them a group of the menu.
Shortcuts under(std::string heading, Shortcuts shortcuts);

/// Returns whether one of them has the key.
bool press_shortcut(const Shortcuts& shortcuts, Key key);
std::vector<KeyHelp> help_on(const Shortcuts& shortcuts);

/// The chief commands, with their labels if there is room, and a menu of the others.
Node command_bar(const Shortcuts& chief, const Shortcuts& others, const Viewport& viewport,
                 const Stage& stage);

/// Switches the numbers on the stones.
Shortcut move_numbers(Context& context);

}  // namespace gomoku::gui
