#include "gomoku/os/decoding.hpp"

#include <algorithm>
#include <array>

#include "gomoku/base/text.hpp"
#include "win32.hpp"

namespace gomoku::os {

namespace {

constexpr std::array<std::pair<std::string_view, UINT>, 12> kCodePages{{{"utf-8", CP_UTF8},
                                                                        {"utf8", CP_UTF8},
                                                                        {"ascii", 20127},
                                                                        {"us-ascii", 20127},
                                                                        {"gb18030", 54936},
                                                                        {"big5", 950},
                                                                        {"euc-jp", 20932},
                                                                        {"koi8-r", 20866},
                                                                        {"koi8-u", 21866},
                                                                        {"mac-cyrillic", 10007},
                                                                        {"tis-620", 874},
                                                                        {"iso-8859-11", 874}}};

/// 0 if there is none.
UINT code_page_of(const std::string& name) {
    if (name == "gb18030" && ::IsValidCodePage(54936) == 0) return 936;  // Wine has only the older GBK.
    for (const auto& [known, page] : kCodePages) {
        if (name == known) return page;
    }
    for (const auto& [prefix, base] :
         {std::pair<std::string_view, int>("windows-", 0), {"cp", 0}, {"ibm", 0}, {"iso-8859-", 28590}}) {
        const auto number = name.starts_with(prefix) ? to_integer(name.substr(prefix.size())) : std::nullopt;
        if (number > 0 && number < 65'536) return static_cast<UINT>(base + *number);
    }
    return 0;
}

/// UTF-16 and UTF-32, which Windows has no code pages for.
Decoded decode_units(std::string_view bytes, std::size_t width, bool is_big_endian) {
    std::wstring wide;
    for (; bytes.size() >= width; bytes.remove_prefix(width)) {
        char32_t unit = 0;
        for (std::size_t index = 0; index < width; ++index)
            unit = unit << 8U | static_cast<unsigned char>(bytes[is_big_endian ? index : width - 1 - index]);
        if (unit > 0x10FFFF) unit = 0xFFFD;
        if (unit > 0xFFFF) wide += static_cast<wchar_t>(0xD7C0 + (unit >> 10U));
        wide += static_cast<wchar_t>(unit > 0xFFFF ? 0xDC00 + (unit & 0x3FFU) : unit);
    }
    wide.append(bytes.size(), L'\uFFFD');
    return {to_utf8(wide), bytes.size()};
}

}  // namespace

std::optional<Decoded> decode(std::string_view bytes, const std::string& encoding) {
    const std::string name = lower_case(encoding);
    if (name.starts_with("utf-16") || name.starts_with("utf-32"))
        return decode_units(bytes, name[4] == '1' ? 2 : 4, name.ends_with("be"));
    const UINT page = code_page_of(name);
    if (::IsValidCodePage(page) == 0) return std::nullopt;
    std::wstring wide = to_wide(bytes, page, MB_ERR_INVALID_CHARS);
    if (!wide.empty()) return Decoded{to_utf8(wide)};
    // Windows does not say where the fault is, so each character is tried by itself.
    Decoded decoded;
    while (!bytes.empty()) {
        std::wstring character;
        std::size_t length = 0;
        while (character.empty() && length < std::min<std::size_t>(bytes.size(), 4))
            character = to_wide(bytes.substr(0, ++length), page, MB_ERR_INVALID_CHARS);
        if (character.empty()) ++decoded.bad_bytes;
        wide += character.empty() ? L"\uFFFD" : character;
        bytes.remove_prefix(character.empty() ? 1 : length);
    }
    decoded.text = to_utf8(wide);
    return decoded;
}

std::optional<std::string> encode(std::string_view text, const std::string& encoding) {
    const std::string bytes = from_wide(to_wide(text), code_page_of(lower_case(encoding)));
    // Windows puts a look-alike for a character that is lacking.
    const auto again = decode(bytes, encoding);
    return again && again->text == text ? std::optional(bytes) : std::nullopt;
}

}  // namespace gomoku::os
