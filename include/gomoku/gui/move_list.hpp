#pragma once

#include "gomoku/gui/page.hpp"
#include "gomoku/gui/scroller.hpp"
#include "gomoku/play/session.hpp"
#include "gomoku/rules/notation.hpp"

namespace gomoku::gui {

/// The line that is on show, two moves to a row, and the buttons that move through it.
class MoveList {
  public:
    /// `session` must outlive the list.
    explicit MoveList(play::Session& session) : session_(session) {}

    void add_to(Page& page, Box box, const Namer& namer);

    /// Moves the cursor back or forth along the line.
    void step(int moves);
    /// The arrows, Home and End. Returns whether it used the key.
    bool press(Key key);

  private:
    using Node = records::GameTree::Node;

    void choose_line();
    void switch_variation(int step);
    void add_move(Page& page, Box box, Node node, const Namer& namer);
    void add_variations(Page& page, Box& box, const Namer& namer);
    void add_arrows(Page& page, Box box);

    play::Session& session_;
    std::vector<Node> line_;  ///< From the root. It stays while the cursor moves along it.
    Node revealed_ = records::GameTree::kRoot;
    std::uint64_t stamp_ = 0;
    Scroller scroller_;
};

}  // namespace gomoku::gui
