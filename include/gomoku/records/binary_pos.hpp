#pragma once

#include <string_view>

#include "gomoku/records/document.hpp"

namespace gomoku::records {

/// RenLib's .pos: a byte for the number of moves, and then a byte for each.
bool looks_binary_pos(std::string_view bytes, std::optional<Format> hint);
Document read_binary_pos(std::string_view bytes, const ReadOptions& options = {});

}  // namespace gomoku::records
