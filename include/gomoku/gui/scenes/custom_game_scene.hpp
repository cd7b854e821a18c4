#pragma once

#include "gomoku/gui/scene.hpp"

namespace gomoku::gui {

/// The rule, size, players, opening and clocks of a new game.
class CustomGameScene : public Scene {
  public:
    explicit CustomGameScene(Context& context);

    void build(Page& page) override;

  private:
    std::vector<play::Seat> seats() const;
    void add_seat(Page& page, Box box, Player player);
    void add_clocks(Page& page, Box box);

    play::Options options_;
};

}  // namespace gomoku::gui
