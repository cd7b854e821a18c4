#pragma once

#include <optional>
#include <string_view>

#include "gomoku/records/record.hpp"

namespace gomoku::records {

// Formats that hold one line of moves and little else. Each gives nothing for content that is not its own,
// and throws Error for a fault in content that is.

/// Yixin's .sav: the height, the width, the number of moves, and then each move's row and column.
std::optional<Record> read_yixin_save(std::string_view text, Notes& notes);

/// RenLib's .pos: a byte for the number of moves, and then a byte for each.
std::optional<Record> read_binary_pos(std::string_view bytes);

/// A text with a link to a position on gomocalc, PlayOK or renju-note.
std::optional<Record> read_link(std::string_view text, std::optional<int> size, Notes& notes);

}  // namespace gomoku::records
