#pragma once

#include "gomoku/coach/combination.hpp"
#include "gomoku/coach/reason.hpp"
#include "gomoku/gui/board_picture.hpp"
#include "gomoku/gui/stage.hpp"

namespace gomoku::gui {

/// A forced line that is gone through one move at a time, with a sentence on each.
class LineWalk {
  public:
    LineWalk() = default;
    /// `line` is a win for the side to move in `start`, and is shown as `player` sees it.
    LineWalk(Game start, std::span<const Point> line, Colour player);
    /// The line of a reason for the move `played` in `before`, with the marks that go with it.
    LineWalk(const Game& before, Move played, const coach::Reason& reason, std::string sign);

    /// Drawn until the first step is taken.
    void add_mark(Mark mark) { marks_.push_back(std::move(mark)); }
    bool can_step(int moves) const;
    void step(int moves);

    BoardPicture picture(Notation notation) const;
    /// The buttons and the sentence; absent without a line. It must outlive the node.
    Node node(const Stage& stage, const Namer& namer);

  private:
    Game start_;
    std::vector<coach::Step> steps_;
    Colour player_ = Colour::Black;
    std::vector<Mark> marks_;
    std::size_t taken_ = 0;
};

}  // namespace gomoku::gui
