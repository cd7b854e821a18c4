#pragma once

#include <string>

#include "gomoku/records/formats.hpp"

namespace gomoku::records {

// Words for what a write would lose.

/// "the comments, the result": what the record has that a file of this format cannot. Empty if nothing.
std::string beyond_format(const Record& record, Format format);

/// Adds a sentence or two on the game that a file holds.
void describe(const Record& record, Notes& sentences);

/// A sentence on what would become of it.
std::string fate_of(Unread unread, const Source& source);

}  // namespace gomoku::records
