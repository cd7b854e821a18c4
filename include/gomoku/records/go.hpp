#pragma once

#include "gomoku/records/record.hpp"

namespace gomoku::records {

/// Whether an SGF game that says it is Go, or says nothing, plainly is. Five-in-a-row files say so too, so it
/// takes a stone played where one was captured, or Go's scoring on a Go board.
bool is_plainly_go(const Record& record, bool size_given);

}  // namespace gomoku::records
