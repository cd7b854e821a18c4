#pragma once

#include <string>
#include <string_view>

#include "gomoku/records/document.hpp"

namespace gomoku::records {

/// Piskvork's game files. The text is UTF-8; faults throw Error.
bool looks_psq(std::string_view text);
Document read_psq(std::string_view text, const ReadOptions& options = {});
/// The name on a line that stands for a person or for an engine's file.
std::string piskvork_player(std::string_view line);
std::string write_psq(const Record& record, Notes& notes);

}  // namespace gomoku::records
