#include "gomoku/ui/typesetter.hpp"

#include <algorithm>
#include <cmath>

#include "gomoku/base/text.hpp"
#include "gomoku/base/unicode.hpp"
#include "gomoku/os/line_breaks.hpp"

namespace gomoku::ui {

namespace {

/// In bytes. No line on a screen holds more, and measuring a huge text whole would only cost time.
constexpr std::size_t kLongestLine = 600;
/// Sums of widths come back with rounding errors.
constexpr double kWidthSlack = 0.01;

std::string_view measurable(std::string_view text) {
    return text.size() > kLongestLine ? text.substr(0, previous_character(text, kLongestLine + 1)) : text;
}

std::vector<std::size_t> character_ends(std::string_view text) {
    std::vector<std::size_t> ends;
    for (std::size_t at = 0; at < text.size();) ends.push_back(at = next_character(text, at));
    return ends;
}

}  // namespace

std::string_view inked(std::string_view line) {
    return line.substr(0, line.find_last_not_of(" \r\n") + 1);
}

void Typesetter::set_scale(double scale) {
    if (scale != scale_) fonts_.clear();
    scale_ = scale;
}

int Typesetter::pixels_of(const TextStyle& style) const {
    return static_cast<int>(std::lround(style.size * scale_));
}

double Typesetter::width_of(std::string_view line, const TextStyle& style) {
    constexpr std::size_t kWidthsKept = 10'000;
    if (widths_.size() > kWidthsKept) widths_.clear();
    line = measurable(line);
    const int pixels = pixels_of(style);
    const auto [place, is_new] =
        widths_.try_emplace(std::to_string(pixels).append(style.bold ? "b" : "r").append(line), 0);
    if (is_new) place->second = fonts_.width_of(line, pixels, style.bold);
    return place->second / scale_;
}

double Typesetter::natural_width(std::string_view text, const TextStyle& style) {
    double width = 0;
    for (const std::string_view line : split(text, "\n"))
        width = std::max(width, width_of(inked(line), style));
    return width;
}

double Typesetter::least_width(std::string_view text, const TextStyle& style) {
    double width = 0;
    std::size_t start = 0;
    for (const std::size_t end : os::break_points(measurable(text))) {
        width = std::max(width, width_of(inked(text.substr(start, end - start)), style));
        start = end;
    }
    return width;
}

/// 0 if none does.
std::size_t Typesetter::last_that_fits(std::string_view text, const std::vector<std::size_t>& ends,
                                       double width, const TextStyle& style) {
    const auto too_long = std::partition_point(ends.begin(), ends.end(), [&](std::size_t end) {
        return width_of(inked(text.substr(0, end)), style) <= width + kWidthSlack;
    });
    return too_long == ends.begin() ? 0 : *(too_long - 1);
}

std::size_t Typesetter::line_length(std::string_view text, double width, const TextStyle& style) {
    text = measurable(text);
    if (const auto feed = text.find('\n'); feed != std::string_view::npos) text = text.substr(0, feed + 1);
    if (width_of(inked(text), style) <= width + kWidthSlack) return text.size();
    if (const std::size_t words = last_that_fits(text, os::break_points(text), width, style)) return words;
    return std::max(last_that_fits(text, character_ends(text), width, style), next_character(text, 0));
}

std::vector<std::string_view> Typesetter::wrap(std::string_view text, double width, const TextStyle& style) {
    std::vector<std::string_view> lines;
    while (lines.empty() || !text.empty() || lines.back().ends_with('\n')) {
        lines.push_back(text.substr(0, line_length(text, width, style)));
        text.remove_prefix(lines.back().size());
    }
    return lines;
}

std::string Typesetter::elide(std::string_view text, double width, const TextStyle& style) {
    text = measurable(text);
    if (width_of(text, style) <= width + kWidthSlack) return std::string(text);
    const std::size_t length =
        last_that_fits(text, character_ends(text), width - width_of("…", style), style);
    return std::string(inked(text.substr(0, length))) + "…";
}

}  // namespace gomoku::ui
