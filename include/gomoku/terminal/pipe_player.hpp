#pragma once

#include <chrono>

#include "gomoku/terminal/console.hpp"

namespace gomoku::terminal {

struct PipeOptions {
    static constexpr int kSmallest = 6;
    static constexpr int kLargest = 10;
    static constexpr std::chrono::milliseconds kLongestMove{60'000};

    int size = kLargest;
    bool opponent_first = false;
    bool show_board = false;
    std::chrono::milliseconds time{2'000};
};

/// Plays one game of `five-in-a-row`.
void run_pipe_player(const Console& console, const PipeOptions& options);

}  // namespace gomoku::terminal
