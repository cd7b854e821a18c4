#include "gomoku/os/line_breaks.hpp"

#include "gomoku/base/unicode.hpp"
#include "win32.hpp"

#include <usp10.h>

namespace gomoku::os {

std::vector<std::size_t> break_points(std::string_view text) {
    // One unit for each character, so that places can be counted. Those beyond the first plane are mostly
    // ideographs.
    std::wstring wide;
    std::vector<std::size_t> starts;
    for (std::size_t at = 0; at < text.size(); at = next_character(text, at)) {
        const char32_t character = character_at(text, at);
        wide += character > 0xFFFF ? L'\u4E00' : static_cast<wchar_t>(character);
        starts.push_back(at);
    }
    if (wide.empty()) return {};
    const SCRIPT_ANALYSIS whole{};
    std::vector<SCRIPT_LOGATTR> places(wide.size());
    ::ScriptBreak(wide.data(), static_cast<int>(wide.size()), &whole, places.data());
    std::vector<std::size_t> ends;
    for (std::size_t index = 1; index < wide.size(); ++index) {
        const bool follows_a_space = places[index - 1].fWhiteSpace != 0 && wide[index - 1] != L'\u00A0';
        if (places[index].fWhiteSpace == 0 && (follows_a_space || places[index].fSoftBreak != 0))
            ends.push_back(starts[index]);
    }
    ends.push_back(text.size());
    return ends;
}

}  // namespace gomoku::os
