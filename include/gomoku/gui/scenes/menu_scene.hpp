#pragma once

#include <set>

#include "gomoku/gui/board_view.hpp"
#include "gomoku/gui/scene.hpp"
#include "gomoku/play/recent.hpp"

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
    std::optional<play::UnfinishedGame> unfinished_;
    std::set<std::string> reported_;  ///< So that an unreadable file is not brought up at every return.
};

}  // namespace gomoku::gui
