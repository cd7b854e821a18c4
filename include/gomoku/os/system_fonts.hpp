#pragma once

#include <filesystem>
#include <optional>

namespace gomoku::os {

struct FontFile {
    std::filesystem::path path;
    int index = 0;  ///< In a collection.
};

/// The system's best outline font for this character. The caller must check that it has it.
std::optional<FontFile> system_font_with(char32_t character, bool is_bold = false);

}  // namespace gomoku::os
