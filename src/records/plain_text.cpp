#include "gomoku/records/plain_text.hpp"

#include <algorithm>

#include "gomoku/rules/error.hpp"
#include "gomoku/rules/text.hpp"
#include "gomoku/rules/translation.hpp"
#include "gomoku/rules/unicode.hpp"

namespace gomoku::records {

bool looks_binary(std::string_view text) {
    return std::any_of(text.begin(), text.end(),
                       [](char byte) { return static_cast<unsigned char>(byte) < '\t'; });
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
