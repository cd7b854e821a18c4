#include "gomoku/ui/fonts.hpp"

#include <algorithm>
#include <cstring>

#include "gomoku/base/unicode.hpp"
#include "gomoku/os/files.hpp"
#include "gomoku/os/text_painter.hpp"

namespace gomoku::ui {

namespace {

bool provides(TTF_Font* font, char32_t character) {
    return font != nullptr && TTF_GlyphIsProvided32(font, character) != 0;
}

int run_width(const Fonts::Run& run, int pixels, bool bold) {
    if (run.font == nullptr) return os::text_painter()->width_of(run.text, pixels, bold);
    int width = 0;
    TTF_SizeUTF8(run.font, run.text.c_str(), &width, nullptr);
    return width;
}

/// Each of these two paints a run from `left` on, and returns its width.
int paint_with_font(const Fonts::Run& run, Bitmap& bitmap, int left, int baseline) {
    const Owned<SDL_Surface> surface(
        TTF_RenderUTF8_Blended(run.font, run.text.c_str(), {255, 255, 255, 255}));
    if (!surface) return 0;  // Nothing in it has any width.
    const int top = baseline - TTF_FontAscent(run.font);
    for (int y = std::max(-top, 0); y < std::min(surface->h, bitmap.height - top); ++y) {
        for (int x = 0; x < std::min(surface->w, bitmap.width - left); ++x) {
            Uint32 word = 0;
            const int from = y * surface->pitch + x * 4;
            const int to = (top + y) * bitmap.width + left + x;
            std::memcpy(&word, static_cast<const char*>(surface->pixels) + from, sizeof word);
            bitmap.pixels[static_cast<std::size_t>(to)].alpha = static_cast<std::uint8_t>(word >> 24U);
        }
    }
    return surface->w;
}

int paint_with_mask(const std::vector<std::uint8_t>& mask, Bitmap& bitmap, int left) {
    const int width = static_cast<int>(mask.size()) / bitmap.height;
    for (int y = 0; y < bitmap.height; ++y) {
        for (int x = 0; x < std::min(width, bitmap.width - left); ++x) {
            const int from = y * width + x;
            const int to = y * bitmap.width + left + x;
            bitmap.pixels[static_cast<std::size_t>(to)].alpha = mask[static_cast<std::size_t>(from)];
        }
    }
    return width;
}

}  // namespace

Fonts::Fonts(const std::vector<FontFamily>& families) : own_faces_(2 * families.size()) {
    for (const FontFamily& family : families) faces_.insert(faces_.end(), {{family.regular}, {family.bold}});
    for (const std::size_t face : {0U, 1U}) {
        usual_files_.at(face) = os::read_file(faces_[face].path);
        require(open(face, 15) != nullptr, "read " + faces_[face].path.string());
    }
}

TTF_Font* Fonts::open(std::size_t face, int pixels) {
    const auto [place, is_new] = open_.try_emplace({face, pixels});
    if (!is_new) return place->second.get();
    SDL_RWops* source =
        face < usual_files_.size()
            ? SDL_RWFromConstMem(usual_files_[face].data(), static_cast<int>(usual_files_[face].size()))
            : SDL_RWFromFile(faces_[face].path.string().c_str(), "rb");
    place->second.reset(TTF_OpenFontIndexRW(source, 1, pixels, faces_[face].index));
    if (place->second) TTF_SetFontHinting(place->second.get(), TTF_HINTING_LIGHT_SUBPIXEL);
    return place->second.get();
}

TTF_Font* Fonts::own_font_with(char32_t character, int pixels, bool bold) {
    for (std::size_t face = bold ? 1 : 0; face < own_faces_; face += 2) {
        if (TTF_Font* font = open(face, pixels); provides(font, character)) return font;
    }
    return nullptr;
}

TTF_Font* Fonts::fallback_for(char32_t character, int pixels) {
    for (std::size_t face = own_faces_; face < faces_.size(); ++face) {
        if (TTF_Font* font = open(face, pixels); provides(font, character)) return font;
    }
    // Asking takes a millisecond or so, which a text of noise would make into minutes.
    constexpr int kMostMisses = 3;
    int& misses = misses_[character <= 0xFFFF ? character & ~0x7FU : character & ~0xFFFFU];
    if (misses == kMostMisses || unknown_.contains(character)) return nullptr;
    if (const auto file = os::system_font_with(character)) {
        faces_.push_back(*file);
        if (TTF_Font* font = open(faces_.size() - 1, pixels); provides(font, character)) return font;
    }
    ++misses;
    unknown_.insert(character);
    return nullptr;
}

std::vector<Fonts::Run> Fonts::runs_of(std::string_view line, int pixels, bool bold) {
    TTF_Font* ours = open(bold ? 1 : 0, pixels);
    require(ours != nullptr, "read the font");
    const std::string text = printable(line, " ");
    std::vector<Run> runs;
    for (std::size_t at = 0, next = 0; at < text.size(); at = next) {
        next = next_character(text, at);
        const char32_t character = character_at(text, at);
        TTF_Font* font = character < 0x80 ? ours : own_font_with(character, pixels, bold);
        if (font == nullptr) font = fallback_for(character, pixels);
        if (font == nullptr && os::text_painter() == nullptr) font = ours;
        if (runs.empty() || runs.back().font != font) runs.push_back({{}, font});
        runs.back().text.append(text, at, next - at);
    }
    return runs;
}

int Fonts::width_of(std::string_view line, int pixels, bool bold) {
    int width = 0;
    for (const Run& run : runs_of(line, pixels, bold)) width += run_width(run, pixels, bold);
    return width;
}

Bitmap Fonts::paint(std::string_view line, int pixels, bool bold) {
    constexpr double kCapitalHeight = 0.727;
    const int height = 2 * (pixels * 4 / 5 + 1);
    const auto baseline = static_cast<int>(std::lround((height + kCapitalHeight * pixels) / 2));
    Bitmap bitmap =
        Bitmap::paint(width_of(line, pixels, bold), height, [](double, double) { return kWhite.faded(0); });
    int left = 0;
    for (const Run& run : runs_of(line, pixels, bold)) {
        left += run.font != nullptr
                    ? paint_with_font(run, bitmap, left, baseline)
                    : paint_with_mask(os::text_painter()->paint(run.text, pixels, bold, height, baseline),
                                      bitmap, left);
    }
    return bitmap;
}

}  // namespace gomoku::ui
