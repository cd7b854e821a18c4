#include <sstream>

#include <fmt/format.h>
#include <pugixml.hpp>

#include "gomoku/base/text.hpp"
#include "gomoku/base/unicode.hpp"
#include "gomoku/study/diagram.hpp"

namespace gomoku::study {

namespace {

/// The values are written as fmt writes them, which does not depend on the locale.
template <class Value>
void set(pugi::xml_node element, const char* name, const Value& value) {
    element.append_attribute(name) = fmt::to_string(value).c_str();
}

void set_ink(pugi::xml_node element, const char* name, Diagram::Rgb ink) {
    set(element, name, fmt::format("#{:06x}", ink));
}

void set_length(pugi::xml_node element, const char* name, double length) {
    set(element, name, fmt::format("{:.5g}", length));
}

/// XML has no way to write a control character, or the last two of the first plane.
void set_words(pugi::xml_node element, std::string_view words) {
    element.text() = replaced(replaced(printable(words, " "), "\uFFFE", " "), "\uFFFF", " ").c_str();
}

void add_to(pugi::xml_node svg, const Diagram::Disc& disc) {
    const pugi::xml_node circle = svg.append_child("circle");
    set_length(circle, "cx", disc.centre.x);
    set_length(circle, "cy", disc.centre.y);
    set_length(circle, "r", disc.radius);
    set_ink(circle, "fill", disc.ink);
}

void add_to(pugi::xml_node svg, const Diagram::Stroke& stroke) {
    const pugi::xml_node line = svg.append_child("line");
    set_length(line, "x1", stroke.from.x);
    set_length(line, "y1", stroke.from.y);
    set_length(line, "x2", stroke.to.x);
    set_length(line, "y2", stroke.to.y);
    set_length(line, "stroke-width", stroke.width);
    set_ink(line, "stroke", stroke.ink);
}

void add_to(pugi::xml_node svg, const Diagram::Text& text) {
    const pugi::xml_node element = svg.append_child("text");
    set_length(element, "x", text.place.x);
    set_length(element, "y", text.place.y + Diagram::kBaseline * text.size);
    set_length(element, "font-size", text.size);
    if (!text.is_centred) set(element, "text-anchor", "start");
    set_ink(element, "fill", text.ink);
    set_words(element, text.words);
}

}  // namespace

std::string write_svg(const Diagram& diagram) {
    pugi::xml_document document;
    pugi::xml_node svg = document.append_child("svg");
    set(svg, "xmlns", "http://www.w3.org/2000/svg");
    set(svg, "width", diagram.width);
    set(svg, "height", diagram.height);
    set(svg, "viewBox", fmt::format("0 0 {} {}", diagram.width, diagram.height));
    set(svg, "font-family", "Inter, sans-serif");
    set(svg, "font-weight", 600);
    set(svg, "text-anchor", "middle");
    set(svg, "stroke-linecap", "round");
    if (!diagram.title.empty()) set_words(svg.append_child("title"), diagram.title);
    if (!diagram.description.empty()) set_words(svg.append_child("desc"), diagram.description);
    const pugi::xml_node paper = svg.append_child("rect");
    set(paper, "width", diagram.width);
    set(paper, "height", diagram.height);
    set_ink(paper, "fill", diagram.paper);
    for (const Diagram::Shape& shape : diagram.shapes)
        std::visit([&](const auto& one) { add_to(svg, one); }, shape);
    std::ostringstream text;
    document.save(text, "");
    return text.str();
}

}  // namespace gomoku::study
