#include "gomoku/records/plain_text.hpp"

#include <algorithm>
#include <array>

#include "gomoku/base/error.hpp"
#include "gomoku/base/text.hpp"
#include "gomoku/base/translation.hpp"
#include "gomoku/base/unicode.hpp"

namespace gomoku::records {

bool looks_binary(std::string_view text) {
    return std::any_of(text.begin(), text.end(),
                       [](char byte) { return static_cast<unsigned char>(byte) < '\t'; });
}

std::string without_remarks(std::string line, char& closer) {
    constexpr std::string_view kOpeners = "({[";
    constexpr std::string_view kClosers = ")}]";
    for (const char* arrow : {"\u2192", "\u21D2", "\u279C", "\u3001", "->", "=>"})
        line = replaced(line, arrow, " ");
    for (std::size_t at = 0; at < line.size(); ++at) {
        char& mark = line[at];
        const bool is_inside = closer != '\0';
        if (!is_inside && mark == '#') return line.substr(0, at);
        if (is_inside && mark == closer) closer = '\0';
        if (const std::size_t kind = kOpeners.find(mark); !is_inside && kind != std::string_view::npos)
            closer = kClosers[kind];
        if (is_inside || closer != '\0' || mark == '!' || mark == '?') mark = ' ';
    }
    return line;
}

std::string prose_note(std::size_t lines, std::string_view first) {
    return tr_n("{count} line around the moves is passed over: {text}.",
                "{count} lines around the moves are passed over, from {text} on.", lines,
                {{"text", excerpt(first)}});
}

void stop_reading_at(std::string_view line, Document& document) {
    document.notes.push_back(
        tr("The moves stop at the line {text}; those after it were not read.", {{"text", excerpt(line)}}));
    document.source.unread.insert(Unread::Rest);
}

bool is_result(std::string_view word) {
    constexpr std::array<std::string_view, 8> kScores{"1-0",     "0-1", "1/2-1/2", "1\u20442-1\u20442",
                                                      "0.5-0.5", "1:0", "0:1",     "*"};
    return word.starts_with("b+") || word.starts_with("w+") ||
           std::find(kScores.begin(), kScores.end(), word) != kScores.end();
}

std::vector<std::string> plain_lines(std::string_view text) {
    text = text.substr(0, text.find_last_not_of('\x1A') + 1);  // The end-of-file mark of DOS.
    std::vector<std::string> lines;
    while (!text.empty()) {
        const std::size_t length = std::min(text.find_first_of("\r\n"), text.size());
        if (length > kLongestLine)
            throw Error(tr_n("line {line} is longer than the limit of {count} byte",
                             "line {line} is longer than the limit of {count} bytes", kLongestLine,
                             {{"line", lines.size() + 1}}));
        if (lines.size() == kMostLines)
            throw Error(tr_n("the file has more than the limit of {count} line",
                             "the file has more than the limit of {count} lines", kMostLines));
        lines.emplace_back(trimmed(plain_form(text.substr(0, length))));
        text.remove_prefix(length);
        text.remove_prefix(text.starts_with("\r\n") ? 2 : std::min<std::size_t>(1, text.size()));
    }
    return lines;
}

}  // namespace gomoku::records
