#pragma once

#include <string>
#include <string_view>

#include "gomoku/records/record.hpp"

namespace gomoku::records {

/// Piskvork's game files. The text is UTF-8; faults throw Error.
bool looks_psq(std::string_view text);
Record read_psq(std::string_view text, Notes& notes);
/// The name on a line that stands for a person or for an engine's file.
std::string piskvork_player(std::string_view line);
/// It takes both names or none, each as one line.
bool psq_holds_names(const Record& record);
std::string write_psq(const Record& record, Notes& notes);

}  // namespace gomoku::records
