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
    /// The menu takes the first of these that fits, so that no entry is ever cut off.
    enum class Density : std::uint8_t { Roomy, Stacked, Plain, Close, Closest };

    void go_on();
    void choose_level(int level);
    const net::Ticket* waiting_room();
    Command one_player();
    std::optional<Command> going_on();
    Node board(const Stage& stage, bool shows_game);
    Node masthead(Density density);
    Node invitation(Density density);
    Node terms(Density density, double row_height);
    Node advice();
    Node places(Density density);
    std::vector<Command> program_commands();
    Node entries(Density density, double row_height);

    std::optional<play::UnfinishedGame> unfinished_;
    std::size_t drafts_ = 0;
    bool is_newcomer_ = false;
    std::set<std::string> reported_;  ///< So that an unreadable file is not brought up at every return.
};

}  // namespace gomoku::gui
