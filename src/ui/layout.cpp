#include "gomoku/ui/layout.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>

#include "gomoku/ui/text_field.hpp"

namespace gomoku::ui {

namespace {

double lead(Align align, double slack) {
    return std::max(slack, 0.0) * static_cast<int>(align) / 2;
}

/// It lies in the padding that every list has on its right, so that it takes no room from the rows.
Node scroll_bar(const Node& list, Box inside, ScrollPosition& position) {
    const double count = list.rows.count;
    const double in_view = position.bottom() - position.top();
    const Box track{inside.right(), inside.y, kGap, inside.height};
    const double length = std::min(std::max(track.height * in_view / count, 28.0), track.height * 0.9);
    const double travel = track.height - length;
    const double share = std::min(position.top() / (count - in_view), 1.0);
    const Box thumb{track.x + 2.5, track.y + travel * share, 4, length};
    return {.id = list.id + ".bar",
            .role = Role::ScrollBar,
            .draw =
                [thumb](Canvas& canvas, Box, WidgetState state) {
                    canvas.rounded(thumb, 2, canvas[state.hovered ? Tone::Text : Tone::Edge]);
                },
            .drag =
                [=, &position](const Pointer& pointer, const Placement&) {
                    const double wanted = (pointer.place.y - track.y - length / 2) / travel;
                    position.jump(wanted >= 1 ? count : std::max(wanted, 0.0) * (count - in_view));
                },
            .box = track,
            .clip = list.clip,
            .list = list.id};
}

}  // namespace

void Layout::place(Node& root, Box box) {
    root.box = box;
    root.clip = {0, 0, canvas_.size().x, canvas_.size().y};
    arrange(root);
}

void Layout::forget_other_lists() {
    std::erase_if(scrolling_, [this](const auto& entry) { return !lists_.contains(entry.first); });
}

void Layout::place_child(const Node& parent, Node& child, Box box) {
    const bool scrolls = parent.role == Role::List;
    child.box = box;
    child.clip = scrolls ? parent.clip.within(parent.box) : parent.clip;
    child.list = scrolls ? parent.id : parent.list;
    arrange(child);
}

void Layout::arrange(Node& node) {
    const Box inside = node.box.inset(node.padding.x, node.padding.y);
    if (node.field != nullptr) node.field->place(canvas_.typesetter(), inside);
    if (node.role == Role::Text) return arrange_text(node, inside);
    if (node.role == Role::List) return arrange_list(node, inside);
    node.flow == Flow::Column ? arrange_column(node, inside) : arrange_row(node, inside);
}

void Layout::arrange_text(Node& node, Box inside) {
    Typesetter& typesetter = canvas_.typesetter();
    if (node.elides) {
        node.lines = {typesetter.elide(node.label, inside.width, node.style)};
        if (node.lines.front() != node.label) node.tooltip = typesetter.elide(node.label, 1500, kSmall);
        return;
    }
    for (const std::string_view line : typesetter.wrap(node.label, inside.width, node.style))
        node.lines.emplace_back(inked(line));
}

/// Only as much changes hands as is lacking, so that the borders keep still while everything fits.
void Layout::share_by_need(const Node& column, std::vector<Vec>& sizes, double room) {
    std::vector<double> lacks;
    double lack = 0;
    double slack = 0;
    for (std::size_t index = 0; index < sizes.size(); ++index) {
        const Node& child = column.children[index];
        const auto [width, height] = sizes[index];
        lacks.push_back(child.grow > 0 ? measure_.full_height_of(child, width, room) - height : 0);
        (lacks.back() > 0 ? lack : slack) += std::abs(lacks.back());
    }
    const double moved = std::min(lack, slack);
    for (std::size_t index = 0; index < sizes.size() && moved > 0; ++index)
        sizes[index].y += lacks[index] * moved / (lacks[index] > 0 ? lack : slack);
}

void Layout::arrange_column(Node& node, Box inside) {
    std::vector<Vec> sizes;
    double spare = inside.height + node.gap;
    double shares = 0;
    for (const Node& child : node.children) {
        const double width = measure_.width_in(node, child, inside.width);
        sizes.push_back({width, measure_.height_of(child, width)});
        spare -= sizes.back().y + node.gap;
        shares += child.grow;
    }
    for (std::size_t index = 0; index < sizes.size() && shares > 0; ++index)
        sizes[index].y += std::max(spare, 0.0) * node.children[index].grow / shares;
    if (node.shares_by_need) share_by_need(node, sizes, inside.height);
    double y = inside.y + (shares > 0 ? 0 : lead(node.justify, spare));
    for (std::size_t index = 0; index < sizes.size(); ++index) {
        Node& child = node.children[index];
        const auto [width, height] = sizes[index];
        place_child(
            node, child,
            {inside.x + lead(node.align.value_or(Align::Centre), inside.width - width), y, width, height});
        y += height + node.gap;
    }
}

void Layout::arrange_row(Node& node, Box inside) {
    const std::vector<Measure::Line> lines = measure_.lines_of(node, inside.width);
    double y = inside.y;
    for (const auto& [first, widths] : lines) {
        std::vector<double> heights;
        heights.reserve(widths.size());
        for (std::size_t index = 0; index < widths.size(); ++index)
            heights.push_back(measure_.height_of(node.children[first + index], widths[index]));
        const double room = std::max(*std::max_element(heights.begin(), heights.end()),
                                     lines.size() == 1 ? inside.height : 0);
        const double used =
            std::accumulate(widths.begin(), widths.end(), node.gap * static_cast<double>(widths.size() - 1));
        double x = inside.x + lead(node.justify, inside.width - used);
        for (std::size_t index = 0; index < widths.size(); ++index) {
            const double height = node.align ? heights[index] : room;
            place_child(
                node, node.children[first + index],
                {x, y + lead(node.align.value_or(Align::Start), room - height), widths[index], height});
            x += widths[index] + node.gap;
        }
        y += room + node.gap;
    }
}

void Layout::arrange_list(Node& node, Box inside) {
    std::map<int, std::pair<Node, double>> made;
    const auto height_of = [&](int index) {
        const auto [place, is_new] = made.try_emplace(index);
        auto& [row, height] = place->second;
        if (is_new) row = node.rows.make(index);
        if (is_new) height = measure_.height_of(row, inside.width);
        // A lone row that grows fills the view, so that what it holds can reach the bottom.
        if (is_new && row.grow > 0 && node.rows.count == 1) height = std::max(height, inside.height);
        return height + node.gap;
    };
    lists_.insert(node.id);
    ScrollPosition& position = scrolling_[node.id];
    position.settle(node.rows, height_of, inside.height + node.gap);

    double y = inside.y - position.offset();
    const auto is_in_view = [&](int index) {
        if (index < node.rows.count) return y < node.box.bottom();
        return node.rows.has_blanks && y + height_of(index) - node.gap <= inside.bottom();
    };
    for (int index = position.first(); is_in_view(index); ++index) {
        const double step = height_of(index);
        Node& row = made[index].first;
        place_child(node, row, {inside.x, y, inside.width, step - node.gap});
        node.children.push_back(std::move(row));
        y += step;
    }
    if (position.bottom() - position.top() < node.rows.count - 1e-6)
        node.add(scroll_bar(node, inside, position));
}

}  // namespace gomoku::ui
