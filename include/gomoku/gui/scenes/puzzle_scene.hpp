#pragma once

#include "gomoku/gui/scenes/exercise_scene.hpp"

namespace gomoku::gui {

/// One puzzle after another, chosen by the player's progress.
class PuzzleScene : public ExerciseScene {
  public:
    explicit PuzzleScene(Context& context) : ExerciseScene(context, context.progress->next_puzzle({})) {}

    Wake update(Milliseconds elapsed) override;

  private:
    Node heading() override;
    Node introduction(const Stage& stage) override;
    Command way_on() override;

    std::vector<std::string> seen_;
    bool failure_recorded_ = false;
    bool success_recorded_ = false;
};

}  // namespace gomoku::gui
