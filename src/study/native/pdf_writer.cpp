#include <map>
#include <numbers>

#include <cairo-ft.h>
#include <cairo-pdf.h>

#include "../font_stack.hpp"
#include "gomoku/base/error.hpp"
#include "gomoku/base/unicode.hpp"
#include "gomoku/records/writing.hpp"
#include "gomoku/study/worksheet.hpp"

namespace gomoku::study {

namespace {

template <class Thing>
using CairoOwned = std::unique_ptr<Thing, void (*)(Thing*)>;

class PdfDocument {
  public:
    explicit PdfDocument(const Diagram& first)
        : fonts_(std::make_shared<FontStack>(first.fonts)),
          surface_(cairo_pdf_surface_create_for_stream(append, &bytes_, first.width, first.height),
                   cairo_surface_destroy),
          pen_(cairo_create(surface_.get()), cairo_destroy) {
        // A later version may compress the name of its creator.
        cairo_pdf_surface_restrict_to_version(surface_.get(), CAIRO_PDF_VERSION_1_4);
        cairo_pdf_surface_set_metadata(surface_.get(), CAIRO_PDF_METADATA_CREATOR,
                                       records::kWorksheetCreator);
        cairo_pdf_surface_set_metadata(surface_.get(), CAIRO_PDF_METADATA_TITLE, first.title.c_str());
        cairo_set_line_cap(pen(), CAIRO_LINE_CAP_ROUND);
    }

    void add(const Diagram& page) {
        for (const Diagram::Shape& shape : page.shapes)
            std::visit([&](const auto& one) { draw(one); }, shape);
        cairo_show_page(pen());
    }

    std::string finish(records::Notes& notes) {
        cairo_surface_finish(surface_.get());
        for (const cairo_status_t status : {cairo_status(pen()), cairo_surface_status(surface_.get())}) {
            if (status != CAIRO_STATUS_SUCCESS) throw Error(cairo_status_to_string(status));
        }
        if (lacks_a_character_) notes.push_back(tr("No font here has all of the title's characters."));
        return std::move(bytes_);
    }

  private:
    /// Characters that one font has.
    struct Run {
        FT_Face face;
        std::string words;
    };

    static cairo_status_t append(void* bytes, const unsigned char* data, unsigned int size) {
        static_cast<std::string*>(bytes)->append(reinterpret_cast<const char*>(data), size);
        return CAIRO_STATUS_SUCCESS;
    }

    cairo_t* pen() const { return pen_.get(); }

    void use(Diagram::Rgb ink) const {
        cairo_set_source_rgb(pen(), (ink >> 16U) / 255.0, ((ink >> 8U) & 255U) / 255.0, (ink & 255U) / 255.0);
    }

    void use(FT_Face face) {
        if (!faces_.contains(face)) {
            static constexpr cairo_user_data_key_t kKey{};
            cairo_font_face_t* made = cairo_ft_font_face_create_for_ft_face(face, FT_LOAD_NO_HINTING);
            faces_.emplace(face, CairoOwned<cairo_font_face_t>(made, cairo_font_face_destroy));
            // Cairo's cache may keep the face for longer than we do.
            cairo_font_face_set_user_data(
                made, &kKey, new std::shared_ptr<FontStack>(fonts_),
                [](void* fonts) { delete static_cast<std::shared_ptr<FontStack>*>(fonts); });
        }
        cairo_set_font_face(pen(), faces_.at(face).get());
    }

    void draw(const Diagram::Disc& disc) {
        use(disc.ink);
        cairo_new_path(pen());
        cairo_arc(pen(), disc.centre.x, disc.centre.y, disc.radius, 0, 2 * std::numbers::pi);
        cairo_fill(pen());
    }

    void draw(const Diagram::Stroke& stroke) {
        use(stroke.ink);
        cairo_set_line_width(pen(), stroke.width);
        cairo_move_to(pen(), stroke.from.x, stroke.from.y);
        cairo_line_to(pen(), stroke.to.x, stroke.to.y);
        cairo_stroke(pen());
    }

    void draw(const Diagram::Text& text) {
        use(text.ink);
        cairo_set_font_size(pen(), text.size);
        const std::vector<Run> runs = runs_of(text.words);
        double left = text.place.x;
        for (const Run& run : runs) {
            if (!text.is_centred) break;
            cairo_text_extents_t extents;
            use(run.face);
            cairo_text_extents(pen(), run.words.c_str(), &extents);
            left -= extents.x_advance / 2;
        }
        cairo_move_to(pen(), left, text.place.y + Diagram::kBaseline * text.size);
        for (const Run& run : runs) {
            use(run.face);
            cairo_show_text(pen(), run.words.c_str());
        }
    }

    std::vector<Run> runs_of(std::string_view words) {
        std::vector<Run> runs;
        for (std::size_t at = 0, next = 0; at < words.size(); at = next) {
            next = next_character(words, at);
            FT_Face face = fonts_->face_with(character_at(words, at));
            const std::string_view character = face != nullptr ? words.substr(at, next - at) : "?";
            lacks_a_character_ = lacks_a_character_ || face == nullptr;
            if (face == nullptr) face = fonts_->own_face();
            if (runs.empty() || runs.back().face != face) runs.push_back({face, {}});
            runs.back().words += character;
        }
        return runs;
    }

    std::shared_ptr<FontStack> fonts_;
    std::map<FT_Face, CairoOwned<cairo_font_face_t>> faces_;
    std::string bytes_;
    CairoOwned<cairo_surface_t> surface_;
    CairoOwned<cairo_t> pen_;
    bool lacks_a_character_ = false;
};

}  // namespace

std::string write_pdf(const std::vector<Diagram>& pages, records::Notes& notes) {
    PdfDocument document(pages.at(0));
    for (const Diagram& page : pages) document.add(page);
    return document.finish(notes);
}

}  // namespace gomoku::study
