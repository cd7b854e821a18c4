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
#include "gomoku/rules/unicode.hpp"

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

}  // namespace

std::string to_utf8(std::string_view bytes, const std::string& declared) {
    constexpr std::string_view kMark = "\uFEFF";
    while (bytes.starts_with(kMark)) bytes.remove_prefix(kMark.size());
    std::string text = decoded(bytes, declared);
    if (text.starts_with(kMark)) text.erase(0, kMark.size());
    text.erase(text.find_last_not_of('\0') + 1);
    return text;
}

}  // namespace gomoku::records
