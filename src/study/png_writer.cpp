#include <cmath>
#include <memory>
#include <span>

#include <ft2build.h>
#include FT_OUTLINE_H
#include FT_STROKER_H
#define STB_IMAGE_WRITE_IMPLEMENTATION
#include <stb_image_write.h>

#include "font_stack.hpp"
#include "gomoku/base/error.hpp"
#include "gomoku/base/translation.hpp"
#include "gomoku/base/unicode.hpp"
#include "gomoku/os/text_painter.hpp"
#include "gomoku/study/diagram.hpp"

namespace gomoku::study {

namespace {

/// Pixels to a unit.
constexpr int kScale = 2;

/// FreeType counts in 64ths of a pixel.
FT_Pos length_of(double units) {
    return std::lround(64 * kScale * units);
}

/// FreeType fills every shape, as it does the window's letters. Its y grows upwards.
class Picture {
  public:
    explicit Picture(const Diagram& diagram)
        : width_(kScale * diagram.width),
          height_(kScale * diagram.height),
          pixels_(index_of(0, height_)),
          ink_(diagram.paper),
          fonts_(diagram.fonts) {
        for (int pixel = 0; pixel < width_ * height_; ++pixel) blend(pixel % width_, pixel / width_, 255);
    }

    void draw(const Diagram::Disc& disc) {
        draw(Diagram::Stroke{disc.centre, disc.centre, 2 * disc.radius, disc.ink});
    }

    void draw(const Diagram::Stroke& stroke) {
        FT_Stroker pen = nullptr;
        require(FT_Stroker_New(fonts_.library(), &pen));
        const std::unique_ptr<FT_StrokerRec_, decltype(&FT_Stroker_Done)> owner(pen, FT_Stroker_Done);
        FT_Stroker_Set(pen, length_of(stroke.width / 2), FT_STROKER_LINECAP_ROUND, FT_STROKER_LINEJOIN_ROUND,
                       0);
        FT_Vector from{length_of(stroke.from.x), -length_of(stroke.from.y)};
        FT_Vector to{length_of(stroke.to.x), -length_of(stroke.to.y)};
        if (to.x == from.x && to.y == from.y) ++to.x;  // A line of no length would have no caps.
        require(FT_Stroker_BeginSubPath(pen, &from, 1));
        require(FT_Stroker_LineTo(pen, &to));
        require(FT_Stroker_EndSubPath(pen));
        FT_UInt points = 0;
        FT_UInt contours = 0;
        require(FT_Stroker_GetCounts(pen, &points, &contours));
        FT_Outline outline;
        require(FT_Outline_New(fonts_.library(), points, static_cast<FT_Int>(contours), &outline));
        outline.n_points = outline.n_contours = 0;
        FT_Stroker_Export(pen, &outline);
        ink_ = stroke.ink;
        fill(outline);
        FT_Outline_Done(fonts_.library(), &outline);
    }

    void draw(const Diagram::Text& text) {
        ink_ = text.ink;
        const FT_Pos baseline = length_of(text.place.y + Diagram::kBaseline * text.size);
        write(text, FT_Vector{length_of(text.place.x) - (text.is_centred ? write(text, std::nullopt) / 2 : 0),
                              baseline});
    }

    std::string png(records::Notes& notes) const {
        if (lacks_a_character_)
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
    std::size_t index_of(int x, int y) const { return 3 * static_cast<std::size_t>(y * width_ + x); }

    void blend(int x, int y, int cover) {
        if (x < 0 || y < 0 || x >= width_ || y >= height_) return;
        for (std::size_t channel = 0; channel < 3; ++channel) {
            unsigned char& value = pixels_[index_of(x, y) + channel];
            const auto wanted = static_cast<int>((ink_ >> (16 - 8 * channel)) & 0xFFU);
            value = static_cast<unsigned char>(value + cover * (wanted - value) / 255);
        }
    }

    void fill(FT_Outline& outline) {
        FT_Raster_Params how{};
        how.flags = FT_RASTER_FLAG_AA | FT_RASTER_FLAG_DIRECT;
        how.user = this;
        how.gray_spans = [](int y, int count, const FT_Span* spans, void* picture) {
            for (const FT_Span& span : std::span(spans, static_cast<std::size_t>(count))) {
                for (int x = span.x; x < span.x + span.len; ++x)
                    static_cast<Picture*>(picture)->blend(x, -1 - y, span.coverage);
            }
        };
        FT_Outline_Render(fonts_.library(), &outline, &how);
    }

    /// Returns its width. Without a place it is only measured.
    FT_Pos write(const Diagram::Text& text, std::optional<FT_Vector> start) {
        FT_Pos advance = 0;
        for (std::size_t at = 0, next = 0; at < text.words.size() && advance / 64 < width_; at = next) {
            next = next_character(text.words, at);
            const char32_t character = character_at(text.words, at);
            const auto pen = start ? std::optional(FT_Vector{start->x + advance, start->y}) : std::nullopt;
            FT_Face face = fonts_.face_with(character);
            if (face == nullptr && os::text_painter() != nullptr) {
                advance += paint(text.words.substr(at, next - at), static_cast<int>(kScale * text.size), pen);
                continue;
            }
            lacks_a_character_ = lacks_a_character_ || face == nullptr;
            if (face == nullptr) face = fonts_.own_face();
            if (FT_Set_Char_Size(face, 0, length_of(text.size), 72, 72) != 0 ||
                FT_Load_Char(face, character, FT_LOAD_NO_BITMAP | FT_LOAD_NO_HINTING) != 0)
                continue;
            advance += face->glyph->advance.x;
            if (!pen) continue;
            FT_Outline_Translate(&face->glyph->outline, pen->x, -pen->y);
            fill(face->glyph->outline);
        }
        return advance;
    }

    /// Likewise, for a character that only the system can paint.
    FT_Pos paint(const std::string& character, int size, std::optional<FT_Vector> pen) {
        const int width = os::text_painter()->width_of(character, size, true);
        const auto cover = os::text_painter()->paint(character, size, true, 2 * size, 3 * size / 2);
        for (int index = 0; pen && index < static_cast<int>(cover.size()); ++index)
            blend(static_cast<int>(pen->x / 64) + index % width,
                  static_cast<int>(pen->y / 64) - 3 * size / 2 + index / width,
                  cover[static_cast<std::size_t>(index)]);
        return FT_Pos{64} * width;
    }

    int width_;
    int height_;
    std::vector<unsigned char> pixels_;
    Diagram::Rgb ink_;
    FontStack fonts_;
    bool lacks_a_character_ = false;
};

}  // namespace

std::string write_png(const Diagram& diagram, records::Notes& notes) {
    Picture picture(diagram);
    for (const Diagram::Shape& shape : diagram.shapes)
        std::visit([&](const auto& one) { picture.draw(one); }, shape);
    return picture.png(notes);
}

}  // namespace gomoku::study
