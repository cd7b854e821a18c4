#pragma once

#include "gomoku/gui/board_view.hpp"
#include "gomoku/gui/game/game_commands.hpp"
#include "gomoku/gui/game/move_list.hpp"
#include "gomoku/gui/scene.hpp"

namespace gomoku::gui {

/// The board and the panel of the application's game.
class PlayScene : public Scene {
  public:
    explicit PlayScene(Context& context)
        : Scene(context), view_(context), board_(context), moves_(view_.cursor), commands_(*this, view_) {}

    void build(Page& page) override;
    Wake update(Milliseconds elapsed) override;
    bool on_key(Key key) override { return commands_.press(key) || (!key.control && moves_.press(key)); }
    void on_wheel(int rows) override { view_.cursor.step(rows); }
    void on_hide() override { view_.assistant.pause(); }

    const play::Cursor& cursor() const { return view_.cursor; }

  private:
    GameView view_;
    BoardView board_;
    MoveList moves_;
    GameCommands commands_;
    Milliseconds age_{};
};

}  // namespace gomoku::gui
