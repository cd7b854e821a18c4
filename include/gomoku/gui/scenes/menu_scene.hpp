#pragma once

#include <set>

#include "gomoku/gui/scene.hpp"
#include "gomoku/play/recent.hpp"

namespace gomoku::gui {

class MenuScene : public Scene {
  public:
    using Scene::Scene;

    Node build(const Viewport& viewport) override;
    bool on_key(Key key) override;
    std::vector<KeyHelp> keys() override { return {{with_ctrl("O"), tr("Open a file…")}}; }
    void on_show() override;
    void on_storage_change() override;

  private:
    void go_on();
    Node invitation();
    Node one_player(const Viewport& viewport, const Stage& stage);
    Node places();

    std::optional<play::UnfinishedGame> unfinished_;
    std::size_t drafts_ = 0;
    bool is_newcomer_ = false;
    std::set<std::string> reported_;  ///< So that an unreadable file is not brought up at every return.
};

}  // namespace gomoku::gui
