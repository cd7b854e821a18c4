#pragma once

#include <filesystem>

#include "gomoku/ui/fonts.hpp"

namespace gomoku::gui {

/// The files that the window needs.
struct Assets {
    ui::FontFamily fonts;
    std::filesystem::path icon;
    ui::Bitmap grain;

    /// From the folder that holds `assets` and `fonts`. Throws Error, which names a missing file.
    static Assets load(const std::filesystem::path& folder);

    /// That folder: beside the program, or where installing puts it.
    static std::filesystem::path usual_folder();
};

}  // namespace gomoku::gui
