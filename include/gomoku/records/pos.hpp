#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "gomoku/records/record.hpp"

namespace gomoku::records {

/// Move strings such as "h8i9j10". The text is UTF-8; faults throw Error.
/// Whether most of its words are moves.
bool looks_pos(std::string_view text);
/// Without a `size`, the board is 15x15, or larger if the moves need it.
Record read_pos(std::string_view text, std::optional<int> size, Notes& notes);
std::string write_pos(const Record& record, Notes& notes);

}  // namespace gomoku::records
