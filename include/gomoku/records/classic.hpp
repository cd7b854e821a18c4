#pragma once

#include <string>
#include <string_view>

#include "gomoku/records/document.hpp"

namespace gomoku::records {

/// Whether some lines of the UTF-8 text look like rows of a board.
bool looks_classic(std::string_view text);

/// Throws Error, which names the line.
Document read_classic(std::string_view text, const ReadOptions& options = {});

/// The position at the end of the main line. Throws Error unless the board is 15 by 15.
std::string write_classic(const Record& record);

}  // namespace gomoku::records
