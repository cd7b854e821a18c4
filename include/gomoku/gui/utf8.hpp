#pragma once

#include <cstddef>
#include <string_view>

namespace gomoku::gui {

inline bool continues_character(char byte) {
    return (static_cast<unsigned char>(byte) & 0xC0U) == 0x80U;
}

inline std::size_t next_character(std::string_view text, std::size_t at) {
    if (at < text.size()) ++at;
    while (at < text.size() && continues_character(text[at])) ++at;
    return at;
}

inline std::size_t previous_character(std::string_view text, std::size_t at) {
    if (at > 0) --at;
    while (at > 0 && continues_character(text[at])) --at;
    return at;
}

inline char32_t character_at(std::string_view text, std::size_t at) {
    const std::size_t length = next_character(text, at) - at;
    char32_t character =
        static_cast<unsigned char>(text[at]) & (length == 1 ? 0xFFU : 0x7FU >> (length & 7U));
    for (const char byte : text.substr(at + 1, length - 1))
        character = character << 6U | (static_cast<unsigned char>(byte) & 0x3FU);
    return character;
}

}  // namespace gomoku::gui
