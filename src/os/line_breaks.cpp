#include "gomoku/os/line_breaks.hpp"

#include <string>

#include <linebreak.h>

namespace gomoku::os {

std::vector<std::size_t> break_points(std::string_view text) {
    std::string verdicts(text.size(), LINEBREAK_NOBREAK);
    if (!text.empty())
        set_linebreaks_utf8(reinterpret_cast<const utf8_t*>(text.data()), text.size(), nullptr,
                            verdicts.data());
    std::vector<std::size_t> ends;
    for (std::size_t end = 1; end <= text.size(); ++end) {
        if (end == text.size() || verdicts[end - 1] <= LINEBREAK_ALLOWBREAK) ends.push_back(end);
    }
    return ends;
}

}  // namespace gomoku::os
