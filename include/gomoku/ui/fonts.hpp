#pragma once

#include <array>
#include <map>
#include <set>
#include <string>
#include <string_view>
#include <vector>

#include "gomoku/os/system_fonts.hpp"
#include "gomoku/ui/bitmap.hpp"
#include "gomoku/ui/sdl.hpp"

namespace gomoku::ui {

struct FontFamily {
    std::filesystem::path regular;
    std::filesystem::path bold;

    friend bool operator==(const FontFamily&, const FontFamily&) = default;
};

/// Measures and paints one line, in pixels. Each run of characters gets the first of our fonts that has
/// them, or else one of the system's.
class Fonts {
  public:
    struct Run {
        std::string text;
        TTF_Font* font;  ///< Null if the system is to paint it.
    };

    /// Throws Error if the first cannot be read. The others are opened as they are needed.
    explicit Fonts(const std::vector<FontFamily>& families);

    bool is_in_our_fonts(char32_t character, bool bold) {
        return own_font_with(character, 15, bold) != nullptr;
    }

    /// Control characters become spaces.
    std::vector<Run> runs_of(std::string_view line, int pixels, bool bold);
    int width_of(std::string_view line, int pixels, bool bold);
    /// In white, with the capitals in the middle of its height.
    Bitmap paint(std::string_view line, int pixels, bool bold);

    /// Closes the sizes that have been opened.
    void clear() { open_.clear(); }

  private:
    TTF_Font* open(std::size_t face, int pixels);
    TTF_Font* own_font_with(char32_t character, int pixels, bool bold);
    TTF_Font* fallback_for(char32_t character, int pixels);

    std::size_t own_faces_;
    std::vector<os::FontFile>
        faces_;  ///< Each family's regular and bold, then the system's as they were needed.
    /// The first family's two files. Nearly all text is in them, and from the disk each glyph costs several
    /// reads.
    std::array<std::string, 2> usual_files_;
    std::map<std::pair<std::size_t, int>, Owned<TTF_Font>> open_;
    std::set<char32_t> unknown_;      ///< In no font at all.
    std::map<char32_t, int> misses_;  ///< How many of those each block of Unicode has.
};

}  // namespace gomoku::ui
