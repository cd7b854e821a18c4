#pragma once

#include <iostream>
#include <optional>
#include <string>

namespace gomoku::terminal {

/// The streams of a terminal program, which tests replace.
struct Console {
    std::istream& in = std::cin;
    std::ostream& out = std::cout;
    std::ostream& err = std::cerr;
};

inline constexpr std::size_t kLongestInputLine = 4096;

/// The next line, trimmed; nothing at the end of input. A longer line than the limit is cut just past it,
/// and keeps its spaces, so that it can be told and never passes for a shorter one.
std::optional<std::string> read_line(std::istream& in);

}  // namespace gomoku::terminal
