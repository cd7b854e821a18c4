#pragma once

#include "gomoku/gui/scene.hpp"

namespace gomoku::gui {

/// The player's ratings over time, their record against each level, and what they miss most.
class ProgressScene : public Scene {
  public:
    using Scene::Scene;

    Node build(const Viewport& viewport) override;

  private:
    Command training();
};

}  // namespace gomoku::gui
