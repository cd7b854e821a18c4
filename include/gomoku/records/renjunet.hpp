#pragma once

#include <string>
#include <string_view>

#include "gomoku/records/listed_game.hpp"

namespace gomoku::records {

/// RenjuNet's database, a .rif file. The text is UTF-8.
bool looks_renjunet(std::string_view text);
/// Throws Error.
std::vector<ListedGame> read_renjunet(std::string text, const OnProgress& progress = {});

}  // namespace gomoku::records
