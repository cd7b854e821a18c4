#pragma once

#include <string>
#include <string_view>

#include "gomoku/records/listed_game.hpp"

namespace gomoku::records {

/// Move strings such as "h8i9j10". The text is UTF-8; faults throw Error.
/// Whether most of its words are moves.
bool looks_pos(std::string_view text);
/// One game, or one a line. Without a size, the board is 15x15, or larger if the moves need it.
Listing list_pos(std::string&& text, const ReadOptions& options = {});
std::string write_pos(const Record& record, Notes& notes);

}  // namespace gomoku::records
