#pragma once

#include <string>

#include "gomoku/rules/game.hpp"

namespace gomoku::terminal {

/// What the output can show.
struct Style {
    bool is_terminal = false;
    bool colour = false;
};

/// The board with classic labels. A terminal also gets marks on the last move and the winning five.
std::string labelled_grid(const Game& game, Style style);

}  // namespace gomoku::terminal
