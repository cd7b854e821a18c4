#pragma once

#include "gomoku/gui/scene.hpp"

namespace gomoku::gui {

/// The chapters of the course, and how far the player is in each.
class CourseScene : public Scene {
  public:
    using Scene::Scene;

    Node build(const Viewport& viewport) override;
};

}  // namespace gomoku::gui
