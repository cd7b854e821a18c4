#pragma once

#include "gomoku/gui/game/game_view.hpp"
#include "gomoku/gui/scene.hpp"

namespace gomoku::gui {

/// What the player can do besides placing stones: the bar of buttons, and the keys for the same.
class GameCommands {
  public:
    GameCommands(Scene& scene, GameView& view) : scene_(scene), view_(view) {}

    /// At the bottom of `panel`.
    void add_to(Page& page, Box& panel);
    /// Returns whether it used the key.
    bool press(Key key);

    void review();

  private:
    bool shortcut(Key key);
    void undo();
    void redo();
    void offer_draw();
    void confirm_resignation();
    void show_more();
    void copy_moves();
    void paste_game();
    void start_again();

    Scene& scene_;
    GameView& view_;
};

}  // namespace gomoku::gui
