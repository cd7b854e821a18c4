#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>

#include "gomoku/rules/point.hpp"

namespace gomoku {

enum class Notation : std::uint8_t {
    Classic,     ///< The letter is the row from the top, the number the column from the left.
    Tournament,  ///< The letter is the column from the left, the number the row from the bottom.
};

/// "classic" or "tournament", as files have it.
std::string_view key_of(Notation notation);
std::optional<Notation> notation_named(std::string_view key);

/// Names the points of one board in one notation.
struct Namer {
    Notation notation = Notation::Tournament;
    int size = 15;

    std::string row_label(int row) const;
    std::string column_label(int column) const;

    /// "c12", or "pass".
    std::string operator()(Move move) const;
    /// The same, with "pass" in the language in use.
    std::string label(Move move) const;
    /// The names with a space between them.
    std::string operator()(std::span<const Point> points) const;

    /// Reads a name in any letter case and with stray spaces. The point may lie off the board.
    std::optional<Point> parse(std::string_view text) const;
};

}  // namespace gomoku
