#pragma once

#include <string_view>

#include "gomoku/records/document.hpp"

namespace gomoku::records {

/// Piskvork's .rec: two names, and then a column, a row and a time for each move, from 0, on 20x20.
bool looks_rec(std::string_view text);
Document read_rec(std::string_view text, const ReadOptions& options = {});

}  // namespace gomoku::records
