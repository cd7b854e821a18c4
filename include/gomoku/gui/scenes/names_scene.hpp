#pragma once

#include "gomoku/gui/scene.hpp"
#include "gomoku/ui/text_field.hpp"

namespace gomoku::gui {

/// Asks for the names of the humans in the application's game.
class NamesScene : public Scene {
  public:
    explicit NamesScene(Context& context);

    Node build(const Viewport& viewport) override;
    std::optional<Dialog> question_before_leaving() const override;

  private:
    play::GameSession& game_;
    PerPlayer<ui::TextField> fields_;
    PerPlayer<std::string> kept_;  ///< So that a name too long for its field stays whole unless it is edited.
};

}  // namespace gomoku::gui
