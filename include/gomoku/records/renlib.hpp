#pragma once

#include <string_view>

#include "gomoku/records/record.hpp"

namespace gomoku::records {

/// RenLib's opening libraries. Faults throw Error.
bool has_renlib_header(std::string_view bytes);
/// The oldest files have no header, and start with the centre point.
bool may_be_old_renlib(std::string_view bytes);
Record read_renlib(std::string_view bytes, Notes& notes);

}  // namespace gomoku::records
