#include "gomoku/os/system_fonts.hpp"

namespace gomoku::os {

std::optional<FontFile> system_font_with(char32_t /*character*/, bool /*is_bold*/) {
    return std::nullopt;
}

}  // namespace gomoku::os
