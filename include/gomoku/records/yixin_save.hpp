#pragma once

#include <string_view>

#include "gomoku/records/document.hpp"

namespace gomoku::records {

/// Yixin's .sav: the height, the width, the number of moves, and then each move's row and column.
bool looks_yixin_save(std::string_view text);
Document read_yixin_save(std::string_view text, const ReadOptions& options = {});

}  // namespace gomoku::records
