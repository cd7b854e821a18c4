#pragma once

#include "gomoku/gui/scene.hpp"

namespace gomoku::gui {

/// Asks for the path of a Gomocup engine.
class AddEngineScene : public Scene {
  public:
    using Scene::Scene;

    void build(Page& page) override;
    TextField* text_field() override { return &field_; }
    bool on_drop(const std::filesystem::path& file) override;

  private:
    void add();

    TextField field_;
    std::string refusal_;
};

}  // namespace gomoku::gui
