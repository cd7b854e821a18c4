#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace gomoku::records {

/// Text in whatever encoding it was saved, as UTF-8 without a byte-order mark. Tries UTF-16 and UTF-32,
/// UTF-8, the encoding that the file has `declared`, GBK and Windows-1252.
std::string to_utf8(std::string_view bytes, const std::string& declared = {});

}  // namespace gomoku::records
