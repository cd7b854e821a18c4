#pragma once

#include "gomoku/gui/scene.hpp"

namespace gomoku::gui {

/// Shows the ways into the application's room. Unless its game is already on, it waits for that.
class RoomScene : public Scene {
  public:
    /// With a room, it first goes back there to offer a rematch.
    explicit RoomScene(Context& context, std::optional<net::Invitation> for_rematch = {})
        : Scene(context), for_rematch_(std::move(for_rematch)) {}

    void on_show() override;
    Node build(const Viewport& viewport) override;
    Wake update(Milliseconds elapsed) override;

  private:
    std::string link() const;
    Node ways_in();
    Node way_out();
    std::string status() const;

    std::optional<net::Invitation> for_rematch_;
    bool has_copied_ = false;
    bool has_begun_ = false;
    bool is_withdrawn_ = false;
};

}  // namespace gomoku::gui
