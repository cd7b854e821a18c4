#pragma once

#include "gomoku/coach/problem_set.hpp"
#include "gomoku/gui/scene.hpp"

namespace gomoku::gui {

/// Asks which built-in puzzles are to join a set, and how many.
class PuzzleDrawScene : public Scene {
  public:
    using Draw = std::function<void(const coach::PuzzleFilter&, std::size_t count)>;

    PuzzleDrawScene(Context& context, coach::ProblemSet set, Draw draw)
        : Scene(context), set_(std::move(set)), draw_(std::move(draw)), filter_(context.puzzle_filter) {}

    Node build(const Viewport& viewport) override;

  private:
    coach::ProblemSet set_;
    Draw draw_;
    coach::PuzzleFilter filter_;
    std::size_t count_ = 6;
};

}  // namespace gomoku::gui
