#include "gomoku/terminal/console.hpp"

#include "gomoku/base/text.hpp"

namespace gomoku::terminal {

std::optional<std::string> read_line(std::istream& in) {
    std::string line;
    char byte = 0;
    while (in.get(byte) && byte != '\n') {
        if (line.size() < kLongestInputLine) {
            line += byte;
        } else if (line.size() == kLongestInputLine) {
            line += '?';
        }
    }
    if (!in && line.empty()) return std::nullopt;
    if (line.size() > kLongestInputLine) return line;
    if (line.starts_with("\uFEFF")) line.erase(0, 3);
    return std::string(trimmed(line));
}

}  // namespace gomoku::terminal
