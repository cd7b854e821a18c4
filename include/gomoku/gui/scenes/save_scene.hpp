#pragma once

#include "gomoku/gui/scene.hpp"
#include "gomoku/play/library.hpp"

namespace gomoku::gui {

/// Asks for a name and saves the application's game under it.
class SaveScene : public Scene {
  public:
    explicit SaveScene(Context& context) : Scene(context), state_(context.game.value().state()) {}

    void build(Page& page) override;
    TextField* text_field() override { return &field_; }

  private:
    void submit();
    void write(const play::SaveName& name);
    void refuse(std::string reason);
    std::string destination() const;

    const play::GameState& state_;
    TextField field_;
    std::string refusal_;
    std::string refused_text_;  ///< The refusal goes once the name is changed.
};

}  // namespace gomoku::gui
