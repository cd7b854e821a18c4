#pragma once

#include <filesystem>
#include <functional>

#include "gomoku/rules/options.hpp"
#include "gomoku/terminal/console.hpp"
#include "gomoku/terminal/grid.hpp"

namespace gomoku::terminal {

struct TextOptions {
    int level = kBlockerLevel;
    Style style{};
    /// The window's saves. A name to load is looked for there too, and a save there gets a companion.
    std::filesystem::path saves{};
    std::uint64_t seed = 0;
    std::string encoding{};
    /// The time since its last call, for the clocks.
    std::function<Milliseconds()> lap = [last = std::chrono::steady_clock::now()]() mutable {
        const auto time = std::chrono::floor<Milliseconds>(std::chrono::steady_clock::now() - last);
        last += time;
        return time;
    };
};

/// Runs `gomoku-text` until the player exits, or the input or the output ends.
void run_text_menu(const Console& console, const TextOptions& options);

}  // namespace gomoku::terminal
