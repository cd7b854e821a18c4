#pragma once

#include <string>
#include <string_view>

#include "gomoku/records/record.hpp"

namespace gomoku::records {

/// Whether some lines of the UTF-8 text look like rows of a board.
bool looks_classic(std::string_view text);

/// Throws Error, which names the line.
Record read_classic(std::string_view text);

/// The position at the end of the main line. Throws Error unless the board is 15 by 15.
std::string write_classic(const Record& record);

}  // namespace gomoku::records
