#pragma once

#include <set>
#include <string>

#include "gomoku/ui/measure.hpp"
#include "gomoku/ui/scrolling.hpp"

namespace gomoku::ui {

/// Gives every node of a tree its box, and makes the rows of its lists.
class Layout {
  public:
    /// `scrolling` must outlive the nodes, whose scroll bars refer to it.
    Layout(Canvas& canvas, Scrolling& scrolling)
        : canvas_(canvas), measure_(canvas.typesetter()), scrolling_(scrolling) {}

    Measure& measure() { return measure_; }
    void place(Node& root, Box box);
    /// Of the lists that were not placed, so that they start at the top when they come again.
    void forget_other_lists();

  private:
    void place_child(const Node& parent, Node& child, Box box);
    void arrange(Node& node);
    void arrange_text(Node& node, Box inside);
    void share_by_need(const Node& column, std::vector<Vec>& sizes, double room);
    void arrange_column(Node& node, Box inside);
    void arrange_row(Node& node, Box inside);
    void arrange_list(Node& node, Box inside);

    Canvas& canvas_;
    Measure measure_;
    Scrolling& scrolling_;
    std::set<std::string> lists_;
};

}  // namespace gomoku::ui
