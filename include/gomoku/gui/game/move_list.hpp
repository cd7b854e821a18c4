#pragma once

#include "gomoku/gui/page.hpp"
#include "gomoku/gui/scroller.hpp"
#include "gomoku/play/cursor.hpp"
#include "gomoku/rules/notation.hpp"

namespace gomoku::gui {

/// The line that is on show, two moves to a row, and the buttons that move through it.
class MoveList {
  public:
    /// `cursor` must outlive the list.
    explicit MoveList(play::Cursor& cursor) : cursor_(cursor) {}

    void add_to(Page& page, Box box, const Namer& namer);

    /// The arrows, Home and End. Returns whether it used the key.
    bool press(Key key);

  private:
    using Node = records::GameTree::Node;

    void add_move(Page& page, Box box, Node node, const Namer& namer);
    void add_variations(Page& page, Box& box, const Namer& namer);
    void add_arrows(Page& page, Box box);

    play::Cursor& cursor_;
    Node revealed_ = records::GameTree::kRoot;
    Scroller scroller_;
};

}  // namespace gomoku::gui
