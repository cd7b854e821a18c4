#pragma once

#include "gomoku/gui/scene.hpp"

namespace gomoku::gui {

class SettingsScene : public Scene {
  public:
    using Scene::Scene;

    Node build(const Viewport& viewport) override;

  private:
    Node flag(std::string id, const std::string& label, bool storage::Settings::*value);
    Node languages(double row_height);
    Node looks();
    Node engine_time(double row_height);
    Node engines(double row_height);
    void add_engine();
};

}  // namespace gomoku::gui
