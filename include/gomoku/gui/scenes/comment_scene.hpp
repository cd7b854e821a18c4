#pragma once

#include "gomoku/gui/scene.hpp"
#include "gomoku/ui/text_field.hpp"

namespace gomoku::gui {

/// Edits the comment on one position of the application's game.
class CommentScene : public Scene {
  public:
    CommentScene(Context& context, play::GameState::Node node);

    Node build(const Viewport& viewport) override;
    std::optional<Dialog> question_before_leaving() const override;
    std::vector<KeyHelp> keys() override { return {{with_ctrl(tr("Enter")), tr("Done")}}; }

  private:
    play::GameSession& game_;
    play::GameState::Node node_;
    Game position_;
    ui::TextField field_;
    std::string kept_;
};

}  // namespace gomoku::gui
