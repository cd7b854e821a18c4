#pragma once

#include <cstddef>
#include <string>
#include <string_view>

namespace gomoku {

// A byte that is no UTF-8 counts as one character, U+FFFD.

/// How many of the first bytes are UTF-8.
std::size_t utf8_length(std::string_view bytes);

inline bool is_utf8(std::string_view bytes) {
    return utf8_length(bytes) == bytes.size();
}

char32_t character_at(std::string_view text, std::size_t at);
/// Where the character after the one that holds the byte `at` starts.
std::size_t next_character(std::string_view text, std::size_t at);
/// Where the character that holds the byte before `at` starts.
std::size_t previous_character(std::string_view text, std::size_t at);

/// With `stand_in` for each control character, C1 included, and for each byte that is no UTF-8. Text from
/// outside goes through this before a terminal sees it.
std::string printable(std::string_view text, std::string_view stand_in = "?");

/// Unusual spaces, dashes and quotes and full-width letters become their ASCII forms, and invisible marks go.
std::string plain_form(std::string_view text);

/// For comparing words: the plain form with no case and no accents.
std::string folded(std::string_view text);

}  // namespace gomoku
