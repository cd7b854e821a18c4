#pragma once

#include <filesystem>

#include "gomoku/play/options.hpp"
#include "gomoku/terminal/console.hpp"
#include "gomoku/terminal/grid.hpp"

namespace gomoku::terminal {

struct TextOptions {
    int level = play::kBlockerLevel;
    Style style{};
    /// Where a name to load is looked for if it is no file here: the window's saves.
    std::filesystem::path saves{};
    std::uint64_t seed = 0;
};

/// Runs `gomoku-text` until the player exits, or the input or the output ends.
void run_text_menu(const Console& console, const TextOptions& options);

}  // namespace gomoku::terminal
