#pragma once

#include <string_view>

#include "gomoku/records/listed_game.hpp"

namespace gomoku::records {

/// Gomocup's openings: a game a line, with each move as its distance from the centre, such as "1,-1, -1,-2".
bool looks_offsets(std::string_view text);
Listing list_offsets(std::string&& text, const ReadOptions& options = {});

}  // namespace gomoku::records
