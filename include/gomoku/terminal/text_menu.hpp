#pragma once

#include <filesystem>

#include "gomoku/play/options.hpp"
#include "gomoku/terminal/console.hpp"
#include "gomoku/terminal/grid.hpp"

namespace gomoku::terminal {

struct TextOptions {
    int level = play::kBlockerLevel;
    Style style{};
    /// The window's saves. A name to load is looked for there too, and a save there gets a companion.
    std::filesystem::path saves{};
    std::uint64_t seed = 0;
    std::string encoding{};
};

/// Runs `gomoku-text` until the player exits, or the input or the output ends.
void run_text_menu(const Console& console, const TextOptions& options);

}  // namespace gomoku::terminal
