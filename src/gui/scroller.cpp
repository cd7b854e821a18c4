#include "gomoku/gui/scroller.hpp"

#include <cmath>

namespace gomoku::gui {

void Scroller::resize(int rows, int rows_in_view) {
    rows_ = rows;
    in_view_ = std::max(rows_in_view, 1);
    scroll(0);
}

void Scroller::scroll(int rows) {
    first_ = std::clamp(first_ + rows, 0, std::max(rows_ - in_view_, 0));
}

void Scroller::reveal(int row) {
    scroll(std::clamp(first_, row - in_view_ + 1, row) - first_);
}

void Scroller::add_bar(Page& page, Box box) {
    const int hidden = rows_ - in_view_;
    if (hidden <= 0) return;
    const double length = std::min(std::max(box.height * in_view_ / rows_, 28.0), box.height / 1.1);
    const double travel = box.height - length;
    const Box thumb{box.centre().x - 3, box.y + travel * first_ / hidden, 6, length};
    page.add({.box = box,
              .name = "Scroll bar",
              .draw =
                  [thumb](Canvas& canvas, WidgetState state) {
                      canvas.rounded(thumb, 3, palette::kMuted.faded(state.hovered ? 0.9 : 0.45));
                  },
              .drag =
                  [=, this](Vec pointer, bool) {
                      scroll(static_cast<int>(std::lround(
                                 std::clamp((pointer.y - box.y - length / 2) / travel, 0.0, 1.0) * hidden)) -
                             first_);
                  }});
}

}  // namespace gomoku::gui
