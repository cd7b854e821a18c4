#pragma once

#include "gomoku/gui/board_view.hpp"
#include "gomoku/gui/game/game_commands.hpp"
#include "gomoku/gui/scene.hpp"

namespace gomoku::gui {

/// The board and the panel of the application's game.
class PlayScene : public Scene {
  public:
    PlayScene(Context& context, bool is_over_menu)
        : Scene(context), view_(context), board_(context), commands_(*this, view_, is_over_menu) {}

    Node build(const Viewport& viewport) override;
    Wake update(Milliseconds elapsed) override;
    bool on_key(Key key) override;
    std::vector<KeyHelp> keys() override;
    void on_wheel(int rows) override { view_.cursor.step(rows); }
    void on_hide() override;
    std::optional<Dialog> question_before_leaving() const override;

    const play::Cursor& cursor() const { return view_.cursor; }

  private:
    Wake update_notice(Milliseconds elapsed);
    Node middle(const Viewport& viewport, const Stage& stage, double height);

    GameView view_;
    BoardView board_;
    GameCommands commands_;
    Milliseconds age_{};
    Milliseconds notice_left_{};
};

}  // namespace gomoku::gui
