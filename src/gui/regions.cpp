#include "gomoku/gui/regions.hpp"

#include <algorithm>
#include <span>

namespace gomoku::gui {

namespace {

using Column = std::span<const Region* const>;

double stack_height(Column column, const Stage& stage) {
    double height = -stage.gap();
    for (const Region* region : column) height += region->least_height + stage.gap();
    return height;
}

/// As even as their order allows.
std::vector<Column> columns_of(Column all, const Stage& stage) {
    if (!stage.has_two_columns() || all.size() < 2) return {all};
    const auto taller = [&](std::size_t left) {
        return std::max(stack_height(all.first(left), stage), stack_height(all.subspan(left), stage));
    };
    std::size_t left = 1;
    for (std::size_t place = 2; place < all.size(); ++place) {
        if (taller(place) <= taller(left)) left = place;
    }
    return {all.first(left), all.subspan(left)};
}

std::vector<const Region*> those_shown(const std::vector<Region>& regions, const Stage& stage,
                                       double height) {
    std::vector<const Region*> by_rank;
    by_rank.reserve(regions.size());
    for (const Region& region : regions) by_rank.push_back(&region);
    std::ranges::stable_sort(by_rank, {}, &Region::rank);
    std::vector<const Region*> shown;
    for (const Region* next : by_rank) {
        shown.insert(std::ranges::upper_bound(shown, next), next);
        const auto overflows = [&](Column column) {
            return column.size() > 1 && stack_height(column, stage) > height;
        };
        if (std::ranges::any_of(columns_of(shown, stage), overflows)) std::erase(shown, next);
    }
    return shown;
}

}  // namespace

Node arrange(const std::vector<Region>& regions, const Stage& stage, double height) {
    const std::vector<const Region*> shown = those_shown(regions, stage, height);
    const std::vector<Column> columns = columns_of(shown, stage);
    const double width = columns.size() > 1 ? stage.column_width() : stage.inner_width();
    Node all = ui::row(stage.gap()).aligned({}).grown();
    for (const Column column : columns) {
        Node stack = ui::column(stage.gap()).at_least(width, 0).at_most(width);
        stack.shares_by_need = column.size() > 1;
        for (const Region* region : column) {
            Node node = region->build(width);
            if (node.grow > 0 && node.least.y == 0) node.least.y = std::min(region->least_height, height);
            stack.add(std::move(node));
        }
        all.add(std::move(stack));
    }
    return all;
}

bool have_room(const std::vector<Region>& regions, const Stage& stage, double height) {
    return those_shown(regions, stage, height).size() == regions.size();
}

double height_beside(std::initializer_list<const Node*> others, const Viewport& viewport,
                     const Stage& stage) {
    double height = stage.inner_height();
    for (const Node* node : others) {
        if (*node) height -= viewport.height_of(*node, stage.inner_width()) + stage.gap();
    }
    return height;
}

}  // namespace gomoku::gui
