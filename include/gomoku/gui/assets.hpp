#pragma once

#include <filesystem>

#include "gomoku/gui/bitmap.hpp"

namespace gomoku::gui {

/// The files that the window needs.
struct Assets {
    std::filesystem::path regular_font;
    std::filesystem::path bold_font;
    std::filesystem::path icon;
    Bitmap grain;

    /// From the folder that holds `assets` and `fonts`. Throws Error, which names a missing file.
    static Assets load(const std::filesystem::path& folder);

    /// That folder: beside the program, or where installing puts it.
    static std::filesystem::path usual_folder();
};

}  // namespace gomoku::gui
