#pragma once

#include "gomoku/gui/scene.hpp"
#include "gomoku/ui/text_field.hpp"

namespace gomoku::gui {

/// Edits the comment on one position of the application's game.
class CommentScene : public Scene {
  public:
    CommentScene(Context& context, play::GameState::Node node);

    Node build(const Viewport& viewport) override;
    bool on_key(Key key) override;
    std::vector<KeyHelp> keys() override { return {{with_ctrl(tr("Enter")), tr("Done")}}; }

  private:
    void cancel();

    play::GameController& game_;
    play::GameState::Node node_;
    Game position_;
    ui::TextField field_;
};

}  // namespace gomoku::gui
