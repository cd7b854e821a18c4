#pragma once

#include <string>
#include <vector>

#include "gomoku/gui/widgets.hpp"

namespace gomoku::gui {

/// A question or a message above the scene. Any button closes it, and so does Escape.
struct Dialog {
    std::string title;
    std::string text;
    /// One without an action only closes the dialog. More than three are stacked.
    std::vector<Button> buttons;
};

void add_dialog(Page& page, const Dialog& dialog, const Callback& close);

/// A passing remark at the foot of the page.
void add_toast(Page& page, const std::string& text);

}  // namespace gomoku::gui
