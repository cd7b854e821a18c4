#pragma once

#include "gomoku/gui/page.hpp"

namespace gomoku::gui {

/// Which rows of a list are in view.
class Scroller {
  public:
    /// Call this first whenever the page is built.
    void resize(int rows, int rows_in_view);

    int first() const { return first_; }
    int end() const { return std::min(first_ + in_view_, rows_); }
    int in_view() const { return in_view_; }

    void scroll(int rows);
    void reveal(int row);
    /// Adds nothing if all rows fit.
    void add_bar(Page& page, Box box);

  private:
    int rows_ = 0;
    int in_view_ = 1;
    int first_ = 0;
};

}  // namespace gomoku::gui
