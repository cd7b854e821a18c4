#pragma once

#include <string_view>

#include "gomoku/records/listed_game.hpp"

namespace gomoku::records {

/// PlayOK's game files: tags such as [Black "name"], and then numbered pairs of moves. The text is UTF-8.
bool looks_playok(std::string_view text);
/// Throws Error.
Listing list_playok(std::string&& text, const ReadOptions& options = {});

}  // namespace gomoku::records
