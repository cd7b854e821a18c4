#pragma once

#include <string>
#include <string_view>

#include "gomoku/records/listed_game.hpp"

namespace gomoku::records {

/// RenjuNet's database, a .rif file, or games cut out of it. The text is UTF-8.
bool looks_renjunet(std::string_view text);
/// Throws Error.
Listing list_renjunet(std::string&& text, const ReadOptions& options = {});

}  // namespace gomoku::records
