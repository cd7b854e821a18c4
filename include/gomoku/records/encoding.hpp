#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace gomoku::records {

bool is_utf8(std::string_view bytes);

/// Text in whatever encoding it was saved, as UTF-8 without a byte-order mark. Tries UTF-16 and UTF-32,
/// UTF-8, the encoding that the file has `declared`, GBK and Windows-1252.
std::string to_utf8(std::string_view bytes, const std::string& declared = {});

/// Whether decoded text holds control characters that no editor writes.
bool looks_binary(std::string_view text);

/// The trimmed lines of UTF-8 text with any line ends, blank ones included. Unusual spaces, dashes and
/// full-width letters become their ASCII forms, and invisible marks go. Throws Error past the limits below.
std::vector<std::string> plain_lines(std::string_view text);

inline constexpr std::size_t kLongestLine = std::size_t{64} << 10U;
inline constexpr std::size_t kMostLines = 100'000;

}  // namespace gomoku::records
