#pragma once

#include <string>
#include <vector>

#include "gomoku/gui/vocabulary.hpp"

namespace gomoku::gui {

/// One line of a list of keys.
struct KeyHelp {
    std::string keys;
    std::string effect;
};

/// A question or a message above a scene's panel. Any button closes it, and so does Escape.
struct Dialog {
    std::string title;
    std::string text;
    /// One without an action only closes the dialog.
    std::vector<Command> buttons;
    std::vector<KeyHelp> keys{};

    /// With nothing but OK.
    static Dialog note(std::string title, std::string text);
};

Node dialog_node(const Dialog& dialog, const Callback& close);

/// "Ctrl+S".
std::string with_ctrl(std::string_view key);

}  // namespace gomoku::gui
