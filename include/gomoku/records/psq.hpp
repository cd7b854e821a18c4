#pragma once

#include <string>
#include <string_view>

#include "gomoku/records/record.hpp"

namespace gomoku::records {

/// Piskvork's game files. The text is UTF-8; faults throw Error.
bool looks_psq(std::string_view text);
Record read_psq(std::string_view text, Notes& notes);
/// It takes both names or none, each as one line that cannot pass for anything else.
bool psq_holds_names(const Record& record);
std::string write_psq(const Record& record, Notes& notes);

}  // namespace gomoku::records
