#pragma once

#include "gomoku/base/translation.hpp"
#include "gomoku/ui/widgets.hpp"

namespace gomoku::gui {

// The names from `ui` that every scene uses.
using ui::Align;
using ui::Box;
using ui::Callback;
using ui::Canvas;
using ui::Command;
using ui::Emphasis;
using ui::Icon;
using ui::Key;
using ui::Node;
using ui::Rgba;
using ui::Tone;
using ui::Vec;

}  // namespace gomoku::gui
