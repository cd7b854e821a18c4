#include "gomoku/ui/measure.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>

#include "gomoku/ui/text_field.hpp"

namespace gomoku::ui {

namespace {

double sum_of(const std::vector<double>& values) {
    return std::accumulate(values.begin(), values.end(), 0.0);
}

double gaps_of(const Node& node, std::size_t count) {
    return count == 0 ? 0 : node.gap * static_cast<double>(count - 1);
}

/// Widens those that grow until they fill `room`, the narrowest first, so that equal shares end equally wide.
void level_up(std::span<const Node> children, std::vector<double>& widths, double room) {
    const auto at_level = [&](double level) {
        std::vector<double> raised = widths;
        for (std::size_t index = 0; index < raised.size(); ++index)
            raised[index] =
                std::max(raised[index], std::min(level * children[index].grow, children[index].widest));
        return raised;
    };
    double low = 0;
    double high = 10 * room;
    while (high - low > 0.01) {
        const double middle = (low + high) / 2;
        (sum_of(at_level(middle)) <= room ? low : high) = middle;
    }
    widths = at_level(low);
}

/// Moves each width the same share of the way to its floor, as far as `room` needs.
void squeeze(std::vector<double>& widths, const std::vector<double>& floors, double room) {
    const double excess = sum_of(widths) - room;
    const double give = sum_of(widths) - sum_of(floors);
    if (excess <= 0 || give <= 0) return;
    for (std::size_t index = 0; index < widths.size(); ++index)
        widths[index] -= (widths[index] - floors[index]) * std::min(excess / give, 1.0);
}

}  // namespace

double Measure::width_of(const Node& node, bool least) {
    double content = 0;
    if (node.role == Role::Text && !(least && node.elides))
        content = least ? typesetter_.least_width(node.label, node.style)
                        : typesetter_.natural_width(node.label, node.style);
    if (node.role == Role::Field) content = typesetter_.width_of(node.label, node.style) + 4;
    const bool side_by_side = node.flow == Flow::Row || (node.flow == Flow::Wrap && !least);
    for (const Node& child : node.children) {
        const double width = width_of(child, least);
        content = side_by_side ? content + width : std::max(content, width);
    }
    if (side_by_side) content += gaps_of(node, node.children.size());
    return std::min(std::max(content + 2 * node.padding.x, node.least.x), node.widest);
}

/// Those that grow give way first, then all, and only then are words broken.
std::vector<double> Measure::share_out(std::span<const Node> children, double room) {
    std::vector<double> widths;
    for (const Node& child : children) widths.push_back(natural_width(child));
    if (sum_of(widths) <= room) {
        level_up(children, widths, room);
        return widths;
    }
    for (int round = 0; round < 4 && sum_of(widths) > room; ++round) {
        std::vector<double> floors = widths;
        for (std::size_t index = 0; index < floors.size(); ++index) {
            const Node& child = children[index];
            if (child.grow > 0 || round % 2 == 1)
                floors[index] = round < 2 ? least_width(child) : child.least.x;
        }
        squeeze(widths, floors, room);
    }
    return widths;
}

std::vector<Measure::Line> Measure::lines_of(const Node& row, double width) {
    const std::span<const Node> children = row.children;
    std::vector<Line> lines;
    for (std::size_t first = 0; first < children.size();) {
        std::size_t count = row.flow == Flow::Wrap ? 1 : children.size();
        for (double used = count < children.size() ? natural_width(children[first]) : 0;
             first + count < children.size(); ++count) {
            used += row.gap + natural_width(children[first + count]);
            if (used > width) break;
        }
        lines.push_back({first, share_out(children.subspan(first, count), width - gaps_of(row, count))});
        first += count;
    }
    return lines;
}

double Measure::width_in(const Node& column, const Node& child, double width) {
    const bool stretches = !column.align || std::isfinite(child.widest);
    return std::min(width, stretches ? child.widest : natural_width(child));
}

double Measure::height_of(const Node& node, double width) {
    width -= 2 * node.padding.x;
    double content = 0;
    if (node.role == Role::Text) {
        const std::size_t lines = node.elides ? 1 : typesetter_.wrap(node.label, width, node.style).size();
        content = static_cast<double>(lines) * node.style.line_height();
    } else if (node.field != nullptr && unrolled_ > 0) {
        content = std::min(node.field->text_height(typesetter_, width), unrolled_);
    } else if (node.role == Role::List) {
        for (int index = 0; content < unrolled_ && index < node.rows.count; ++index)
            content += height_of(node.rows.make(index), width) + (index > 0 ? node.gap : 0);
    } else if (node.flow == Flow::Column) {
        for (const Node& child : node.children) content += height_of(child, width_in(node, child, width));
        content += gaps_of(node, node.children.size());
    } else {
        const std::vector<Line> lines = lines_of(node, width);
        for (const auto& [first, widths] : lines) {
            double tallest = 0;
            for (std::size_t index = 0; index < widths.size(); ++index)
                tallest = std::max(tallest, height_of(node.children[first + index], widths[index]));
            content += tallest;
        }
        content += gaps_of(node, lines.size());
    }
    return std::max(content + 2 * node.padding.y, node.least.y);
}

double Measure::full_height_of(const Node& node, double width, double most) {
    Measure unrolling(typesetter_);
    unrolling.unrolled_ = most;
    return std::min(unrolling.height_of(node, width), most);
}

}  // namespace gomoku::ui
