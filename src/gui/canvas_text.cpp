#include <cstring>

#include <fmt/format.h>

#include "gomoku/gui/canvas.hpp"
#include "gomoku/rules/unicode.hpp"

namespace gomoku::gui {

namespace {

/// No line on a screen holds more; measuring a huge comment whole would only cost time.
constexpr std::size_t kLongestLine = 600;

std::string drawable(std::string_view text) {
    return printable(
        text.substr(0, text.size() > kLongestLine ? previous_character(text, kLongestLine) : text.size()),
        " ");
}

Bitmap render(TTF_Font* font, const std::string& text) {
    const Owned<SDL_Surface> surface(TTF_RenderUTF8_Blended(font, text.c_str(), {255, 255, 255, 255}));
    if (!surface) return {1, 1, {Rgba{0, 0, 0, 0}}};  // Nothing in it has any width.
    return Bitmap::paint(surface->w, surface->h, [&](double x, double y) {
        Uint32 word = 0;
        const int offset = static_cast<int>(y) * surface->pitch + static_cast<int>(x) * 4;
        std::memcpy(&word, static_cast<const char*>(surface->pixels) + offset, sizeof word);
        return Rgba{255, 255, 255, static_cast<std::uint8_t>(word >> 24U)};
    });
}

}  // namespace

TTF_Font* Canvas::font_for(std::string_view text, const TextStyle& text_style) {
    return fonts_.for_text(text, std::max(pixels(text_style.size), 4), text_style.bold);
}

double Canvas::width_of(std::string_view text, const TextStyle& text_style) {
    const std::string line = drawable(text);
    const auto [place, is_new] =
        widths_.try_emplace(fmt::format("{} {} {}", pixels(text_style.size), text_style.bold, line), 0);
    if (is_new) TTF_SizeUTF8(font_for(line, text_style), line.c_str(), &place->second, nullptr);
    return place->second / scale_;
}

/// In bytes; at least one character.
std::size_t Canvas::fitting_length(std::string_view text, double width, const TextStyle& text_style) {
    if (text.size() <= kLongestLine && width_of(text, text_style) <= width) return text.size();
    std::size_t fits = next_character(text, 0);
    for (std::size_t stride = 256; stride > 0; stride /= 2) {
        const std::size_t end = next_character(text, std::min(fits + stride, text.size()) - 1);
        if (width_of(text.substr(0, end), text_style) <= width) fits = end;
    }
    return fits;
}

void Canvas::text(std::string_view text, Box box, const TextStyle& text_style) {
    if (text.empty()) return;
    std::string line = drawable(text);
    if (width_of(line, text_style) > box.width + 1)
        line = line.substr(0, fitting_length(line, box.width - text_style.size, text_style)) + "…";
    const Sprite& words = sprite(fmt::format("text {} {} {}", pixels(text_style.size), text_style.bold, line),
                                 [&] { return render(font_for(line, text_style), line); });
    const double slack = box.width - words.width / scale_;
    const double x = box.x + slack * static_cast<int>(text_style.align) / 2;
    copy(words, nullptr,
         {pixels(x), pixels(box.centre().y - words.height / scale_ / 2), words.width, words.height},
         text_style.tint);
}

std::vector<std::string_view> Canvas::wrapped(std::string_view text, double width,
                                              const TextStyle& text_style, std::size_t most_lines) {
    std::vector<std::string_view> lines;
    while (!text.empty() && lines.size() < most_lines) {
        const std::string_view rest = text.substr(0, text.find('\n'));
        // The last line takes all that is left, so that it ends in an ellipsis if that is too much.
        std::size_t length = rest.empty() || lines.size() + 1 == most_lines
                                 ? rest.size()
                                 : fitting_length(rest, width, text_style);
        if (const auto space = rest.rfind(' ', length);
            length < rest.size() && space != std::string_view::npos && space > 0)
            length = space;
        lines.push_back(text.substr(0, length));
        text.remove_prefix(length);
        if (text.starts_with(' ') || text.starts_with('\n')) text.remove_prefix(1);
    }
    return lines;
}

void Canvas::paragraph(std::string_view text, Box box, const TextStyle& text_style) {
    const auto most_lines =
        static_cast<std::size_t>(std::max(box.height / text_style.line_height() + 0.05, 1.0));
    for (const std::string_view line : wrapped(text, box.width, text_style, most_lines))
        this->text(line, box.cut_top(text_style.line_height(), 0), text_style);
}

double Canvas::height_of(std::string_view text, double width, const TextStyle& text_style) {
    constexpr std::size_t kMostLines = 20;
    return static_cast<double>(wrapped(text, width, text_style, kMostLines).size()) *
           text_style.line_height();
}

}  // namespace gomoku::gui
