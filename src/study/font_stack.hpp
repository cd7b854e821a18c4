#pragma once

#include <filesystem>
#include <memory>
#include <set>
#include <vector>

#include <ft2build.h>
#include FT_FREETYPE_H

#include "gomoku/os/system_fonts.hpp"

namespace gomoku::study {

/// The fonts for a picture's text: our own, then those that it is given, then the system's.
class FontStack {
  public:
    explicit FontStack(const std::vector<std::filesystem::path>& fonts);

    FT_Library library() const { return library_.get(); }
    /// It draws a box for a character that it lacks.
    FT_Face own_face() const { return faces_.front(); }
    /// Null if none has it.
    FT_Face face_with(char32_t character);

  private:
    void add(const os::FontFile& font);

    /// It owns the faces.
    std::unique_ptr<FT_LibraryRec_, decltype(&FT_Done_FreeType)> library_{nullptr, FT_Done_FreeType};
    std::vector<FT_Face> faces_;
    std::set<std::filesystem::path> tried_;
};

/// FreeType's calls on our own data fail only for lack of memory.
void require(FT_Error error);

}  // namespace gomoku::study
