#pragma once

#include "gomoku/gui/board_view.hpp"
#include "gomoku/gui/scene.hpp"

namespace gomoku::gui {

class MenuScene : public Scene {
  public:
    explicit MenuScene(Context& context);

    void build(Page& page) override;
    void on_show() override;

  private:
    void add_one_player(Page& page, Box& panel);
    void set_level(int level);

    BoardView view_;
    Board showpiece_;
    std::optional<std::filesystem::path> unfinished_;
};

}  // namespace gomoku::gui
