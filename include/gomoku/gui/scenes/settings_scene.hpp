#pragma once

#include "gomoku/gui/scene.hpp"
#include "gomoku/gui/scroller.hpp"

namespace gomoku::gui {

class SettingsScene : public Scene {
  public:
    using Scene::Scene;

    void build(Page& page) override;
    void on_wheel(int rows) override { engines_.scroll(rows); }
    bool on_key(Key key) override;

  private:
    void add_engines(Page& page, Box box);
    void add_engine_time(Page& page, Box box);

    Scroller engines_;
};

}  // namespace gomoku::gui
