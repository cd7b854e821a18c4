#include "gomoku/gui/fonts.hpp"

#include <algorithm>

#include "gomoku/os/environment.hpp"
#include "gomoku/os/files.hpp"
#include "gomoku/rules/unicode.hpp"

namespace gomoku::gui {

namespace {

int missing_glyphs(TTF_Font* font, std::string_view text) {
    int missing = 0;
    for (std::size_t at = 0; at < text.size(); at = next_character(text, at)) {
        const char32_t character = character_at(text, at);
        if (character >= 0x80 && TTF_GlyphIsProvided32(font, character) == 0) ++missing;
    }
    return missing;
}

}  // namespace

Fonts::Fonts(const Assets& assets) : faces_{assets.regular_font, assets.bold_font} {
    for (std::size_t face = 0; face < faces_.size(); ++face)
        require(open(face, 16) != nullptr, "read " + faces_[face].string());
    for (const std::filesystem::path& font : os::fallback_fonts()) faces_.push_back(font);
}

TTF_Font* Fonts::open(std::size_t face, int pixels) {
    const auto [place, is_new] = open_.try_emplace({face, pixels});
    if (is_new) place->second.reset(TTF_OpenFont(faces_[face].c_str(), pixels));
    if (is_new && place->second) TTF_SetFontHinting(place->second.get(), TTF_HINTING_LIGHT_SUBPIXEL);
    return place->second.get();
}

TTF_Font* Fonts::for_text(std::string_view text, int pixels, bool bold) {
    TTF_Font* best = open(bold ? 1 : 0, pixels);
    require(best != nullptr, "read the font");
    for (std::size_t face = 2; face < faces_.size() && missing_glyphs(best, text) > 0; ++face) {
        TTF_Font* other = open(face, pixels);
        if (other != nullptr && missing_glyphs(other, text) < missing_glyphs(best, text)) best = other;
    }
    return best;
}

}  // namespace gomoku::gui
