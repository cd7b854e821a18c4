#include "gomoku/records/markup.hpp"

#include <algorithm>

#include "gomoku/base/text.hpp"
#include "gomoku/records/sgf_syntax.hpp"

namespace gomoku::records {

namespace {

constexpr std::string_view kLabelProperty = "LB";

/// Of a value such as "hh:A".
std::optional<Point> labelled_point(std::string_view value) {
    const std::size_t colon = value.find(':');
    return colon == std::string_view::npos ? std::nullopt : sgf_point(value.substr(0, colon));
}

std::vector<std::string>& values_of(std::vector<Property>& properties, std::string_view name) {
    for (Property& property : properties) {
        if (property.name == name) return property.values;
    }
    return properties.emplace_back(Property{std::string(name), {}}).values;
}

void drop_empty(std::vector<Property>& properties) {
    std::erase_if(properties, [](const Property& property) { return property.values.empty(); });
}

/// A rectangle that holds the point is broken up.
std::vector<std::string> without_point(const std::vector<std::string>& values, const Board& board,
                                       Point point) {
    std::vector<std::string> left;
    for (const std::string& value : values) {
        std::vector<Point> points = sgf_points(value, board).value_or(std::vector<Point>());
        if (std::erase(points, point) == 0) {
            left.push_back(value);
            continue;
        }
        for (const Point other : points) left.push_back(sgf_point_text(other));
    }
    return left;
}

}  // namespace

std::optional<Symbol> symbol_named(std::string_view property) {
    const auto found = std::find(kSymbolProperties.begin(), kSymbolProperties.end(), property);
    if (found == kSymbolProperties.end()) return std::nullopt;
    return static_cast<Symbol>(found - kSymbolProperties.begin());
}

std::vector<std::pair<Offset, Offset>> strokes_of(Symbol symbol) {
    const auto around = [](const std::vector<Offset>& corners) {
        std::vector<std::pair<Offset, Offset>> sides;
        sides.reserve(corners.size());
        for (std::size_t index = 0; index < corners.size(); ++index)
            sides.emplace_back(corners[index], corners[(index + 1) % corners.size()]);
        return sides;
    };
    constexpr double kHalf = 0.22;
    switch (symbol) {
        case Symbol::Triangle: return around({{0, -0.3}, {0.26, 0.16}, {-0.26, 0.16}});
        case Symbol::Square:
            return around({{-kHalf, -kHalf}, {kHalf, -kHalf}, {kHalf, kHalf}, {-kHalf, kHalf}});
        case Symbol::Cross: return {{{-kHalf, -kHalf}, {kHalf, kHalf}}, {{-kHalf, kHalf}, {kHalf, -kHalf}}};
        case Symbol::Circle: break;
    }
    return {};
}

Markup markup_in(const std::vector<Property>& properties, const Board& board) {
    Markup markup;
    for (const Property& property : properties) {
        for (const std::string& value : property.values) {
            if (const auto symbol = symbol_named(property.name)) {
                for (const Point point : sgf_points(value, board).value_or(std::vector<Point>()))
                    markup.symbols[point] = *symbol;
            } else if (const auto point = labelled_point(value); property.name == kLabelProperty && point) {
                const std::string label = sgf_text(value.substr(value.find(':') + 1));
                if (board.contains(*point) && !label.empty()) markup.labels[*point] = label;
            }
        }
    }
    return markup;
}

void set_symbol(std::vector<Property>& properties, const Board& board, Point point,
                std::optional<Symbol> symbol) {
    for (Property& property : properties) {
        if (symbol_named(property.name)) property.values = without_point(property.values, board, point);
    }
    if (symbol)
        values_of(properties, kSymbolProperties.at(static_cast<std::size_t>(*symbol)))
            .push_back(sgf_point_text(point));
    drop_empty(properties);
}

void set_label(std::vector<Property>& properties, Point point, std::string_view label) {
    std::vector<std::string>& values = values_of(properties, kLabelProperty);
    std::erase_if(values, [point](const std::string& value) { return labelled_point(value) == point; });
    if (!label.empty())
        values.push_back(sgf_point_text(point) + ':' + replaced(sgf_value(label), ":", "\\:"));
    drop_empty(properties);
}

std::string next_label(const std::string& label) {
    if (const auto number = to_integer(label); number > 0 && number < 999) return std::to_string(*number + 1);
    const std::string letter = lower_case(label);
    return letter.size() == 1 && letter >= "a" && letter < "z"
               ? std::string(1, static_cast<char>(label[0] + 1))
               : label;
}

}  // namespace gomoku::records
