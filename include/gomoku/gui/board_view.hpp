#pragma once

#include <functional>

#include "gomoku/gui/board_picture.hpp"
#include "gomoku/gui/context.hpp"
#include "gomoku/gui/page.hpp"

namespace gomoku::gui {

/// A board that takes the pointer and the keyboard, and lets each new stone settle with a click.
class BoardView {
  public:
    explicit BoardView(Context& context) : context_(context) {}

    void add_to(Page& page, Box room, BoardPicture picture, std::function<void(Point)> choose = {});
    Wake update(Milliseconds elapsed);
    bool is_settling() const { return settling_ > Milliseconds(0); }

    Move hovered() const { return hovered_; }

  private:
    void notice_new_stone(const BoardPicture& picture);
    bool steer(Key key, int size);

    Context& context_;
    Move hovered_;
    std::optional<Point> cursor_;  ///< The keyboard's.
    std::optional<int> stones_seen_;
    Milliseconds settling_{};
};

}  // namespace gomoku::gui
