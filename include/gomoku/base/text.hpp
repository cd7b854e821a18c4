#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace gomoku {

/// Without leading and trailing white space.
std::string_view trimmed(std::string_view text);

/// Lower-cases ASCII letters and leaves every other byte alone.
std::string lower_case(std::string_view text);

/// After an empty line, unless `text` holds those words already.
void add_paragraph(std::string& text, std::string_view words);

/// With each `from` turned into `to`.
std::string replaced(std::string_view text, std::string_view from, std::string_view to);

/// The non-empty pieces between any of the `separators`.
std::vector<std::string_view> split(std::string_view text, std::string_view separators = " \t\r\n");

/// Whether each of the `words` is somewhere in `text`.
bool contains_all(std::string_view text, const std::vector<std::string_view>& words);

/// The whole of `text` as a decimal integer, white space aside.
std::optional<long long> to_integer(std::string_view text);

/// Exactly the integers in `text`, separated by any of the `separators`; nothing if a piece is no `int`.
std::optional<std::vector<int>> to_integers(std::string_view text, std::string_view separators);

/// A user's text made fit to quote in a message: short and printable.
std::string excerpt(std::string_view text);

}  // namespace gomoku
