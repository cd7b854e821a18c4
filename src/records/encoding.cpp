#include "gomoku/records/encoding.hpp"

#include <algorithm>
#include <array>
#include <cstdint>
#include <memory>
#include <optional>

#include <fmt/format.h>
#include <iconv.h>

#include "gomoku/rules/error.hpp"
#include "gomoku/rules/text.hpp"

namespace gomoku::records {

namespace {

using namespace std::string_view_literals;

bool is_high(char byte) {
    return static_cast<unsigned char>(byte) >= 0x80;
}

std::optional<std::string> converted(std::string_view bytes, const char* encoding) {
    iconv_t handle = ::iconv_open("UTF-8", encoding);
    if (reinterpret_cast<std::intptr_t>(handle) == -1) return std::nullopt;
    std::string text(bytes.size() * 3 + 4, '\0');
    char* from = const_cast<char*>(bytes.data());  // iconv only reads it.
    char* to = text.data();
    std::size_t from_left = bytes.size();
    std::size_t to_left = text.size();
    ::iconv(handle, &from, &from_left, &to, &to_left);
    ::iconv_close(handle);
    if (from_left != 0) return std::nullopt;
    text.resize(text.size() - to_left);
    return text;
}

const char* wide_encoding(std::string_view bytes) {
    if (bytes.starts_with("\xFF\xFE\0\0"sv)) return "UTF-32LE";
    if (bytes.starts_with("\0\0\xFE\xFF"sv)) return "UTF-32BE";
    if (bytes.starts_with("\xFF\xFE")) return "UTF-16LE";
    if (bytes.starts_with("\xFE\xFF")) return "UTF-16BE";
    // Without a mark, the zero beside each ASCII character gives UTF-16 away.
    if (bytes.size() < 4 || (bytes[0] == 0) == (bytes[1] == 0) || (bytes[0] == 0) != (bytes[2] == 0))
        return nullptr;
    return bytes[0] == 0 ? "UTF-16BE" : "UTF-16LE";
}

/// Chinese text has its high bytes in runs; a Western accent stands alone, and would swallow the next byte.
bool looks_chinese(std::string_view bytes) {
    long long balance = 0;
    for (std::size_t i = 0; i < bytes.size(); ++i) {
        if (!is_high(bytes[i])) continue;
        const bool in_run =
            (i > 0 && is_high(bytes[i - 1])) || (i + 1 < bytes.size() && is_high(bytes[i + 1]));
        balance += in_run ? 1 : -2;
    }
    return balance > 0;
}

std::string decoded(std::string_view bytes, const std::string& declared) {
    std::optional<std::string> text;
    if (const char* wide = wide_encoding(bytes)) text = converted(bytes, wide);
    if (!text && is_utf8(bytes)) return std::string(bytes);
    if (!text && !declared.empty()) text = converted(bytes, declared.c_str());
    if (!text && looks_chinese(bytes)) text = converted(bytes, "GB18030");
    if (!text) text = converted(bytes, "WINDOWS-1252");
    if (!text) text = converted(bytes, "ISO-8859-1");
    return text.value_or("");
}

/// Appends the ASCII form of the character that `text` starts with, and returns its length in bytes.
std::size_t append_plain(std::string_view text, std::string& line) {
    constexpr std::array<std::pair<std::string_view, std::string_view>, 15> kForms{{{"\u00A0", " "},
                                                                                    {"\u2009", " "},
                                                                                    {"\u202F", " "},
                                                                                    {"\u3000", " "},
                                                                                    {"\u200B", ""},
                                                                                    {"\u200E", ""},
                                                                                    {"\uFEFF", ""},
                                                                                    {"\x1A", ""},
                                                                                    {"\u00D7", "x"},
                                                                                    {"\u00B7", "."},
                                                                                    {"\u2026", "..."},
                                                                                    {"\u2212", "-"},
                                                                                    {"\u2013", "--"},
                                                                                    {"\u2014", "--"},
                                                                                    {"\u2060", ""}}};
    if (is_high(text[0]) || text[0] == '\x1A') {
        for (const auto& [fancy, plain] : kForms) {
            if (!text.starts_with(fancy)) continue;
            line += plain;
            return fancy.size();
        }
        if (const auto first = text.substr(0, 3);
            first.size() == 3 && first >= "\uFF01" && first <= "\uFF5E") {
            line += static_cast<char>(((first[1] & 1) << 6 | (first[2] & 0x3F)) + ' ');
            return 3;
        }
    }
    line += text[0];
    return 1;
}

}  // namespace

bool is_utf8(std::string_view bytes) {
    return std::none_of(bytes.begin(), bytes.end(), is_high) || converted(bytes, "UTF-8").has_value();
}

std::string to_utf8(std::string_view bytes, const std::string& declared) {
    constexpr std::string_view kMark = "\uFEFF";
    while (bytes.starts_with(kMark)) bytes.remove_prefix(kMark.size());
    std::string text = decoded(bytes, declared);
    if (text.starts_with(kMark)) text.erase(0, kMark.size());
    text.erase(text.find_last_not_of('\0') + 1);
    return text;
}

bool looks_binary(std::string_view text) {
    return std::any_of(text.begin(), text.end(),
                       [](char byte) { return static_cast<unsigned char>(byte) < '\t'; });
}

std::vector<std::string> plain_lines(std::string_view text) {
    std::vector<std::string> lines;
    while (!text.empty()) {
        const std::size_t length = std::min(text.find_first_of("\r\n"), text.size());
        if (length > kLongestLine)
            throw Error(
                fmt::format("line {} is longer than the limit of {} bytes", lines.size() + 1, kLongestLine));
        if (lines.size() == kMostLines)
            throw Error(fmt::format("the file has more than the limit of {} lines", kMostLines));
        std::string line;
        for (std::string_view rest = text.substr(0, length); !rest.empty();)
            rest.remove_prefix(append_plain(rest, line));
        lines.emplace_back(trimmed(line));
        text.remove_prefix(length);
        text.remove_prefix(text.starts_with("\r\n") ? 2 : std::min<std::size_t>(1, text.size()));
    }
    return lines;
}

}  // namespace gomoku::records
