#include "gomoku/os/system_fonts.hpp"

#include "gomoku/os/environment.hpp"
#include "gomoku/os/files.hpp"

namespace gomoku::os {

/// By the script, since every Windows 10 has these fonts.
std::optional<FontFile> system_font_with(char32_t character, bool /*is_bold*/) {
    const auto is_in = [character](char32_t first, char32_t last) {
        return character >= first && character <= last;
    };
    const char* name = "segoeui.ttf";
    if (is_in(0x0E00, 0x0EFF)) name = "LeelawUI.ttf";
    if (is_in(0x2190, 0x2BFF) || is_in(0x1F000, 0x1FFFF)) name = "seguisym.ttf";
    if (is_in(0x2E80, 0x9FFF) || is_in(0xF900, 0xFAFF) || is_in(0xFF00, 0xFFEF)) name = "msyh.ttc";
    if (is_in(0x1100, 0x11FF) || is_in(0x3130, 0x318F) || is_in(0xAC00, 0xD7AF)) name = "malgun.ttf";
    const auto file = std::filesystem::path(variable("WINDIR").value_or("")) / "Fonts" / name;
    return is_present(file) ? std::optional(FontFile{file}) : std::nullopt;
}

}  // namespace gomoku::os
