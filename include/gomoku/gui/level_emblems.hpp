#pragma once

#include "gomoku/gui/vocabulary.hpp"
#include "gomoku/rules/options.hpp"

namespace gomoku::gui {

Icon emblem_of(int level);

/// How the level plays, in a sentence.
std::string manner_of(int level);

/// For a drop-down list of players.
ui::Option option_for(const Seat& seat, std::string key);

}  // namespace gomoku::gui
