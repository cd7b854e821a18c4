#pragma once

#include <filesystem>

#include "gomoku/base/catalogue.hpp"
#include "gomoku/ui/fonts.hpp"

namespace gomoku::gui {

/// The files that the window needs.
struct Assets {
    std::filesystem::path folder;
    std::filesystem::path icon;
    ui::Bitmap grain;

    /// Inter, the language's own font, and then those that the other languages' names need.
    std::vector<ui::FontFamily> fonts_for(const KnownLanguage& language) const;
    /// For any language but English. Throws Error.
    Catalogue catalogue_of(const KnownLanguage& language) const;
    bool is_awaited(const KnownLanguage& language) const;

    /// From the folder that holds `assets`, `fonts` and `languages`. Throws Error, which names a missing
    /// file.
    static Assets load(const std::filesystem::path& folder);

    /// That folder: beside the program, or where installing puts it.
    static std::filesystem::path usual_folder();
    /// The browser build, for a friend's phone. It may not have been installed.
    static std::filesystem::path site_in(const std::filesystem::path& folder) { return folder / "site"; }
    /// A page may start before its catalogues have come.
    bool may_come_later = false;
};

}  // namespace gomoku::gui
