#pragma once

#include <span>
#include <vector>

#include "gomoku/ui/node.hpp"

namespace gomoku::ui {

/// Tells how much room nodes need. Widths are settled first, and heights follow from them.
class Measure {
  public:
    /// Children that stand side by side.
    struct Line {
        std::size_t first;
        std::vector<double> widths;
    };

    explicit Measure(Typesetter& typesetter) : typesetter_(typesetter) {}

    /// With no line broken.
    double natural_width(const Node& node) { return width_of(node, false); }
    /// With every line broken that can be.
    double least_width(const Node& node) { return width_of(node, true); }
    /// A list asks only for its least height, and takes more by growing.
    double height_of(const Node& node, double width);
    /// What it would need for nothing in it to scroll, or `most` if that is less.
    double full_height_of(const Node& node, double width, double most);

    /// Shares `width` out among a row's children.
    std::vector<Line> lines_of(const Node& row, double width);
    /// The width of a column's child.
    double width_in(const Node& column, const Node& child, double width);

  private:
    double width_of(const Node& node, bool least);
    std::vector<double> share_out(std::span<const Node> children, double room);

    Typesetter& typesetter_;
    /// How much of whatever scrolls is counted.
    double unrolled_ = 0;
};

}  // namespace gomoku::ui
