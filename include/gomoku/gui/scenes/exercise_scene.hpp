#pragma once

#include "gomoku/gui/coaching/exercise_view.hpp"
#include "gomoku/gui/scene.hpp"

namespace gomoku::gui {

/// A reviewed move, to be tried again.
class ExerciseScene : public Scene {
  public:
    ExerciseScene(Context& context, coach::Puzzle puzzle)
        : Scene(context), view_(context, std::move(puzzle)) {}

    Node build(const Viewport& viewport) override;
    Wake update(Milliseconds elapsed) override { return view_.update(elapsed); }
    std::vector<KeyHelp> keys() override { return ExerciseView::keys(); }

  private:
    ExerciseView view_;
};

}  // namespace gomoku::gui
