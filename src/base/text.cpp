#include "gomoku/base/text.hpp"

#include <charconv>
#include <utility>

#include <fmt/format.h>

#include "gomoku/base/unicode.hpp"

namespace gomoku {

std::string_view trimmed(std::string_view text) {
    constexpr std::string_view kSpace = " \t\r\n\v\f";
    const auto first = text.find_first_not_of(kSpace);
    if (first == std::string_view::npos) return {};
    return text.substr(first, text.find_last_not_of(kSpace) - first + 1);
}

std::string lower_case(std::string_view text) {
    std::string lower(text);
    for (char& letter : lower) {
        if (letter >= 'A' && letter <= 'Z') letter = static_cast<char>(letter - 'A' + 'a');
    }
    return lower;
}

void add_paragraph(std::string& text, std::string_view words) {
    if (text.find(words) == std::string::npos) text.append(text.empty() ? "" : "\n\n").append(words);
}

std::string replaced(std::string_view text, std::string_view from, std::string_view to) {
    std::string result;
    for (auto place = text.find(from); place != std::string_view::npos; place = text.find(from)) {
        result.append(text.substr(0, place)).append(to);
        text.remove_prefix(place + from.size());
    }
    return result.append(text);
}

std::vector<std::string_view> split(std::string_view text, std::string_view separators) {
    std::vector<std::string_view> pieces;
    for (auto start = text.find_first_not_of(separators); start != std::string_view::npos;) {
        const auto end = text.find_first_of(separators, start);
        pieces.push_back(text.substr(start, end - start));
        start = text.find_first_not_of(separators, end);
    }
    return pieces;
}

bool contains_all(std::string_view text, const std::vector<std::string_view>& words) {
    return std::all_of(words.begin(), words.end(),
                       [&](std::string_view word) { return text.find(word) != std::string_view::npos; });
}

std::optional<long long> to_integer(std::string_view text) {
    text = trimmed(text);
    long long value = 0;
    const char* end = text.data() + text.size();
    const auto result = std::from_chars(text.data(), end, value);
    if (result.ec != std::errc{} || result.ptr != end) return std::nullopt;
    return value;
}

std::optional<std::vector<int>> to_integers(std::string_view text, std::string_view separators) {
    std::vector<int> numbers;
    for (const std::string_view piece : split(text, separators)) {
        const auto number = to_integer(piece);
        if (!number || !std::in_range<int>(*number)) return std::nullopt;
        numbers.push_back(static_cast<int>(*number));
    }
    return numbers;
}

std::string excerpt(std::string_view text) {
    constexpr int kLongest = 24;
    std::size_t end = 0;
    for (int count = 0; count < kLongest; ++count) end = next_character(text, end);
    return fmt::format("'{}{}'", printable(text.substr(0, end)), end < text.size() ? "..." : "");
}

}  // namespace gomoku
