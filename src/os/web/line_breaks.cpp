#include "gomoku/os/line_breaks.hpp"

#include <utf8proc.h>

#include "gomoku/base/unicode.hpp"

namespace gomoku::os {

// A browser keeps its line breaking to itself. These are Unicode's rules as far as our languages need them.

namespace {

utf8proc_category_t category_of(char32_t character) {
    return utf8proc_category(static_cast<utf8proc_int32_t>(character));
}

bool is_ideographic(char32_t character) {
    const bool is_hangul = character >= U'가' && character <= U'힣';  // Korean has spaces to break at.
    return !is_hangul && utf8proc_charwidth(static_cast<utf8proc_int32_t>(character)) == 2;
}

bool clings_to_the_next(char32_t character) {
    const utf8proc_category_t category = category_of(character);
    return category == UTF8PROC_CATEGORY_PS || category == UTF8PROC_CATEGORY_PI;
}

bool clings_to_the_last(char32_t character) {
    const utf8proc_category_t category = category_of(character);
    return character == ' ' || category == UTF8PROC_CATEGORY_PE || category == UTF8PROC_CATEGORY_PF ||
           category == UTF8PROC_CATEGORY_PO || category == UTF8PROC_CATEGORY_LM ||
           category == UTF8PROC_CATEGORY_MN;
}

bool may_break(char32_t before, char32_t after) {
    if (before == '\n' || before == ' ') return after != ' ';
    if (clings_to_the_next(before) || clings_to_the_last(after)) return false;
    if (before == '-' || before == '/') return category_of(after) != UTF8PROC_CATEGORY_ND;
    return is_ideographic(before) || is_ideographic(after);
}

}  // namespace

std::vector<std::size_t> break_points(std::string_view text) {
    std::vector<std::size_t> ends;
    for (std::size_t at = 0, next = 0; at < text.size(); at = next) {
        next = next_character(text, at);
        if (next == text.size() || may_break(character_at(text, at), character_at(text, next)))
            ends.push_back(next);
    }
    return ends;
}

}  // namespace gomoku::os
