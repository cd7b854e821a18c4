#pragma once

#include <functional>

#include "gomoku/gui/board_picture.hpp"
#include "gomoku/gui/context.hpp"

namespace gomoku::gui {

/// A board that takes the mouse, a finger and the keyboard, and lets each new stone settle with a click.
class BoardView {
  public:
    explicit BoardView(Context& context) : context_(context) {}

    /// A mouse click chooses a point at once. A finger only aims, and chooses by a second tap there or by
    /// dragging to the point and letting go.
    Node node(BoardPicture picture, std::function<void(Point)> choose);
    /// Only to be looked at: it takes no input, and is silent.
    static Node still(const Context& context, BoardPicture picture);
    /// The same, even for a game whose clocks are stopped.
    static Node unhidden(const Context& context, BoardPicture picture);
    Wake update(Milliseconds elapsed);

    /// Under the mouse, or aimed at by a finger.
    Move pointed() const { return aim_ ? aim_ : hovered_; }

  private:
    void notice_change(const BoardPicture& picture);
    /// Returns the point that is now chosen, if any.
    Move touch(const ui::Pointer& finger, Move point);
    bool steer(Key key, int size, Symmetry turn);
    std::string spoken(const BoardPicture& picture) const;
    void draw_pointer(Canvas& canvas, const BoardGeometry& geometry, const BoardPicture& picture,
                      bool focused) const;

    Context& context_;
    Move hovered_;
    Move aim_;
    Vec touched_;
    bool release_chooses_ = false;
    bool is_steered_ = false;
    std::optional<Point> cursor_;  ///< The keyboard's.
    std::optional<int> stones_seen_;
    Milliseconds since_last_ = std::chrono::hours(1);
    Milliseconds animation_{};
};

/// A position from self-play, for scenes that have none of their own to show.
const Game& showpiece();

}  // namespace gomoku::gui
