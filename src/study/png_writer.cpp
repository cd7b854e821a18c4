#include <algorithm>
#include <cmath>
#include <list>
#include <set>

#define STB_IMAGE_WRITE_IMPLEMENTATION
#define STB_TRUETYPE_IMPLEMENTATION
#include <stb_image_write.h>
#include <stb_truetype.h>

#include "gomoku/base/translation.hpp"
#include "gomoku/base/unicode.hpp"
#include "gomoku/os/files.hpp"
#include "gomoku/os/system_fonts.hpp"
#include "gomoku/study/diagram.hpp"

namespace gomoku::study {

std::string_view built_in_font();

namespace {

/// Our own font, and the system's for what it lacks.
class Typefaces {
  public:
    Typefaces() { add(std::string(built_in_font()), 0); }

    /// Ours, which draws a box, if none has the character.
    const stbtt_fontinfo& with(char32_t character) {
        const auto has_it = [character](const Face& face) {
            return stbtt_FindGlyphIndex(&face.info, static_cast<int>(character)) != 0;
        };
        if (std::none_of(faces_.begin(), faces_.end(), has_it)) {
            constexpr std::size_t kLargestFont = std::size_t{256} << 20U;
            if (const auto file = os::system_font_with(character); file && tried_.insert(file->path).second)
                add(os::read_file(file->path, kLargestFont), file->index);
        }
        const auto found = std::find_if(faces_.begin(), faces_.end(), has_it);
        lacks_a_character_ = lacks_a_character_ || found == faces_.end();
        return found == faces_.end() ? faces_.front().info : found->info;
    }

    bool lacks_a_character() const { return lacks_a_character_; }

  private:
    struct Face {
        std::string bytes;
        stbtt_fontinfo info{};
    };

    void add(std::string bytes, int index) {
        Face& face = faces_.emplace_back(Face{std::move(bytes)});
        const auto* data = reinterpret_cast<const unsigned char*>(face.bytes.data());
        const int offset = stbtt_GetFontOffsetForIndex(data, index);
        if (offset < 0 || stbtt_InitFont(&face.info, data, offset) == 0) faces_.pop_back();
    }

    std::list<Face> faces_;  ///< Each points into its own bytes, so none may move.
    std::set<std::filesystem::path> tried_;
    bool lacks_a_character_ = false;
};

class Raster {
  public:
    /// Pixels to a unit.
    static constexpr int kScale = 2;

    explicit Raster(const Diagram& diagram)
        : width_(kScale * diagram.width), height_(kScale * diagram.height), pixels_(index_of(0, height_)) {
        for (int y = 0; y < height_; ++y) {
            for (int x = 0; x < width_; ++x) blend(x, y, Diagram::kPaper, 1);
        }
    }

    void draw(const Diagram::Disc& disc) {
        draw(Diagram::Stroke{disc.centre, disc.centre, 2 * disc.radius, disc.ink});
    }

    /// A pixel is covered by how far it lies within the pen's reach.
    void draw(const Diagram::Stroke& stroke) {
        const auto [from, to, width, ink] = stroke;
        const double along_x = to.x - from.x;
        const double along_y = to.y - from.y;
        const double squared_length = std::max(along_x * along_x + along_y * along_y, 1e-9);
        const auto pixel = [](double units) { return static_cast<int>(kScale * units); };
        const double reach = width / 2 + 1;
        for (int y = pixel(std::min(from.y, to.y) - reach); y <= pixel(std::max(from.y, to.y) + reach); ++y) {
            for (int x = pixel(std::min(from.x, to.x) - reach); x <= pixel(std::max(from.x, to.x) + reach);
                 ++x) {
                const double right = (x + 0.5) / kScale - from.x;
                const double down = (y + 0.5) / kScale - from.y;
                const double share =
                    std::clamp((right * along_x + down * along_y) / squared_length, 0.0, 1.0);
                const double miss = std::hypot(right - share * along_x, down - share * along_y);
                blend(x, y, ink, std::clamp(0.5 + kScale * (width / 2 - miss), 0.0, 1.0));
            }
        }
    }

    void draw(const Diagram::Text& text) {
        std::vector<Glyph> glyphs;
        double advance = 0;
        for (std::size_t at = 0; at < text.words.size() && advance < width_;
             at = next_character(text.words, at)) {
            const char32_t character = character_at(text.words, at);
            const stbtt_fontinfo& face = typefaces_.with(character);
            glyphs.push_back({&face, static_cast<int>(character),
                              stbtt_ScaleForMappingEmToPixels(&face, static_cast<float>(kScale * text.size)),
                              advance});
            int units = 0;
            stbtt_GetCodepointHMetrics(&face, glyphs.back().character, &units, nullptr);
            advance += static_cast<double>(units) * glyphs.back().scale;
        }
        for (const Glyph& glyph : glyphs)
            draw(glyph, kScale * text.centre.x - advance / 2,
                 kScale * (text.centre.y + Diagram::kBaseline * text.size), text.ink);
    }

    std::string png(records::Notes& notes) const {
        if (typefaces_.lacks_a_character())
            notes.push_back(tr("No font here has all of the diagram's characters. An SVG file keeps them."));
        std::string bytes;
        const auto append = [](void* target, void* data, int size) {
            static_cast<std::string*>(target)->append(static_cast<const char*>(data),
                                                      static_cast<std::size_t>(size));
        };
        if (stbi_write_png_to_func(append, &bytes, width_, height_, 3, pixels_.data(), 0) == 0)
            throw Error(tr("it is too large for the memory at hand"));
        return bytes;
    }

  private:
    struct Glyph {
        const stbtt_fontinfo* face;
        int character;
        float scale;
        double offset;
    };

    std::size_t index_of(int x, int y) const { return 3 * static_cast<std::size_t>(y * width_ + x); }

    void blend(int x, int y, Diagram::Rgb ink, double cover) {
        if (x < 0 || y < 0 || x >= width_ || y >= height_) return;
        for (std::size_t channel = 0; channel < 3; ++channel) {
            unsigned char& value = pixels_[index_of(x, y) + channel];
            const double wanted = (ink >> (16 - 8 * channel)) & 0xFFU;
            value = static_cast<unsigned char>(std::lround(value + cover * (wanted - value)));
        }
    }

    void draw(const Glyph& glyph, double start, double baseline, Diagram::Rgb ink) {
        int width = 0;
        int height = 0;
        int left = 0;
        int top = 0;
        unsigned char* cover = stbtt_GetCodepointBitmap(glyph.face, glyph.scale, glyph.scale, glyph.character,
                                                        &width, &height, &left, &top);
        left += static_cast<int>(std::lround(start + glyph.offset));
        top += static_cast<int>(std::lround(baseline));
        for (int index = 0; cover != nullptr && index < width * height; ++index)
            blend(left + index % width, top + index / width, ink, cover[index] / 255.0);
        stbtt_FreeBitmap(cover, nullptr);
    }

    int width_;
    int height_;
    std::vector<unsigned char> pixels_;
    Typefaces typefaces_;
};

}  // namespace

std::string write_png(const Diagram& diagram, records::Notes& notes) {
    Raster raster(diagram);
    for (const Diagram::Shape& shape : diagram.shapes)
        std::visit([&](const auto& one) { raster.draw(one); }, shape);
    return raster.png(notes);
}

}  // namespace gomoku::study
