#pragma once

#include <cstdint>

#include "gomoku/ui/bitmap.hpp"

namespace gomoku::ui {

/// Each is named for what it shows.
enum class Icon : std::uint8_t {
    Left,
    Right,
    Up,
    Down,
    First,
    Last,
    Back,
    Check,
    Close,
    Plus,
    Minus,
    Dots,
    Undo,
    Redo,
    Again,
    Play,
    Bulb,
    Chart,
    Disk,
    House,
    Flag,
    Equals,
    Sliders,
    Gear,
    Folder,
    File,
    Lens,
    Bin,
    Pencil,
    Cup,
    Target,
    Book,
    Person,
    People,
    Power,
    Keyboard,
    Copy,
    Paste,
    Grid,
    Warning,
    Bubble,
    PreviousAlert,
    NextAlert,
    Branches,
    Sink,
    Triangle,
    Square,
    Circle,
    Letter,
    Mirror,
    Picture,
    Globe,
    Shield,
    Sprout,
    Leaf,
    Kite,
    Boat,
    Fish,
    Lantern,
    Key,
    Tower,
    Mountain,
    Lightning,
    Star,
    Gem,
    Crown,
};

/// In white.
Bitmap paint_icon(Icon icon, int side);

}  // namespace gomoku::ui
