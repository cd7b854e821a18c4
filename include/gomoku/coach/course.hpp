#pragma once

#include <string_view>
#include <vector>

#include "gomoku/coach/puzzle.hpp"

namespace gomoku::coach {

/// A little text, and a position in which to try it. The texts are translated where they are shown.
struct Page {
    /// One answer to a question that is not a move.
    struct Answer {
        std::string_view label;
        std::string_view reply;
        bool is_right = false;
    };

    /// In the player's progress.
    std::string_view key;
    std::string_view title;
    std::string_view text;
    /// Where to look for the first move. It follows the reason why another one fails.
    std::string_view advice{};
    /// For the way that the page is about.
    std::string_view praise{};
    Puzzle puzzle;
    /// If there are any, the position is only to be looked at.
    std::vector<Answer> answers{};
};

struct Chapter {
    std::string_view title;
    std::vector<Page> pages;
};

/// From the rules to Swap2. The first chapter is all that a first game needs.
const std::vector<Chapter>& course();

}  // namespace gomoku::coach
