#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "gomoku/records/document.hpp"

namespace gomoku::records {

inline constexpr std::size_t kLongestLine = std::size_t{64} << 10U;
inline constexpr std::size_t kMostLines = 100'000;

/// Whether decoded text holds control characters that no editor writes.
bool looks_binary(std::string_view text);

/// The trimmed lines of UTF-8 text with any line ends, blank ones included, each in its `plain_form`. Throws
/// Error past the limits above.
std::vector<std::string> plain_lines(std::string_view text);

/// One line of a move list, with spaces for its remarks in brackets, its arrows and its "!?", and without any
/// `#` comment. `closer` carries an open remark from line to line.
std::string without_remarks(std::string line, char& closer);

/// Says that so many lines, from this one on, are no part of the game.
std::string prose_note(std::size_t lines, std::string_view first);

/// Notes that a line which is no move has ended the moves.
void stop_reading_at(std::string_view line, Document& document);

/// A word in lower case such as "1-0" or "b+r".
bool is_result(std::string_view word);

}  // namespace gomoku::records
