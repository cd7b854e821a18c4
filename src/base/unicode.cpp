#include "gomoku/base/unicode.hpp"

#include <algorithm>
#include <cstdlib>
#include <memory>

#include <utf8proc.h>

#include "gomoku/base/error.hpp"

namespace gomoku {

namespace {

struct Character {
    utf8proc_int32_t code;  ///< Negative if the bytes are no UTF-8.
    std::size_t length;
};

const utf8proc_uint8_t* bytes_of(std::string_view text) {
    return reinterpret_cast<const utf8proc_uint8_t*>(text.data());
}

Character first_of(std::string_view text) {
    utf8proc_int32_t code = -1;
    const auto length = utf8proc_iterate(bytes_of(text), std::ssize(text), &code);
    return {code, static_cast<std::size_t>(std::max<utf8proc_ssize_t>(length, 1))};
}

std::size_t start_of_character(std::string_view text, std::size_t at) {
    for (std::size_t back = 1; back <= std::min<std::size_t>(at, 3); ++back) {
        if (first_of(text.substr(at - back)).length > back) return at - back;
    }
    return at;
}

std::string mapped(std::string_view text, int options) {
    constexpr int kPlain = UTF8PROC_COMPAT | UTF8PROC_COMPOSE | UTF8PROC_IGNORE | UTF8PROC_LUMP;
    if (text.empty()) return {};
    utf8proc_uint8_t* result = nullptr;
    const auto length = utf8proc_map(bytes_of(text), std::ssize(text), &result,
                                     static_cast<utf8proc_option_t>(kPlain | options));
    const std::unique_ptr<void, void (*)(void*)> owner(result, std::free);
    if (length < 0) throw Error(utf8proc_errmsg(length));
    return {reinterpret_cast<const char*>(result), static_cast<std::size_t>(length)};
}

}  // namespace

std::size_t utf8_length(std::string_view bytes) {
    std::size_t length = 0;
    while (length < bytes.size()) {
        const Character character = first_of(bytes.substr(length));
        if (character.code < 0) break;
        length += character.length;
    }
    return length;
}

char32_t character_at(std::string_view text, std::size_t at) {
    const auto code = first_of(text.substr(at)).code;
    return code < 0 ? U'\uFFFD' : static_cast<char32_t>(code);
}

std::size_t next_character(std::string_view text, std::size_t at) {
    if (at >= text.size()) return text.size();
    at = start_of_character(text, at);
    return at + first_of(text.substr(at)).length;
}

std::size_t previous_character(std::string_view text, std::size_t at) {
    return at == 0 ? 0 : start_of_character(text, at - 1);
}

std::string printable(std::string_view text, std::string_view stand_in) {
    std::string shown;
    while (!text.empty()) {
        const auto [code, length] = first_of(text);
        shown +=
            code < 0 || utf8proc_category(code) == UTF8PROC_CATEGORY_CC ? stand_in : text.substr(0, length);
        text.remove_prefix(length);
    }
    return shown;
}

std::string plain_form(std::string_view text) {
    return mapped(text, 0);
}

std::string folded(std::string_view text) {
    return mapped(printable(text, " "), UTF8PROC_CASEFOLD | UTF8PROC_STRIPMARK);
}

}  // namespace gomoku
