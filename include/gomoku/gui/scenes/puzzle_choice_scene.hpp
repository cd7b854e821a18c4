#pragma once

#include "gomoku/gui/scene.hpp"

namespace gomoku::gui {

/// The way into the puzzles: the day's, those that have come back, or any by motif, rule and difficulty.
class PuzzleChoiceScene : public Scene {
  public:
    using Scene::Scene;

    Node build(const Viewport& viewport) override;
    Wake update(Milliseconds elapsed) override;
    void on_show() override;

  private:
    Node offers();

    coach::Day day_{};
    coach::Puzzle daily_;
    std::vector<coach::Puzzle> due_;
};

}  // namespace gomoku::gui
