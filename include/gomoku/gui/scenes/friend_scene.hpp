#pragma once

#include <map>

#include "gomoku/gui/scene.hpp"
#include "gomoku/ui/text_field.hpp"

namespace gomoku::gui {

/// The ways into a room: inviting a friend, joining one, or going back to one.
class FriendScene : public Scene {
  public:
    explicit FriendScene(Context& context, const std::string& link = {});

    Node build(const Viewport& viewport) override;
    Wake update(Milliseconds elapsed) override;
    void on_show() override;
    void on_hide() override { preview_.reset(); }

  private:
    bool uses_server() const { return !context().platform.can_host || context().online.friends->uses_server; }
    net::Invitation invitation() const;
    Callback entering(const Callback& way_in);
    void preview();
    Node server_field();
    Node inviting();
    Node joining();
    Node rooms();
    Node foot();

    const bool came_by_link_;
    const bool came_to_watch_;
    bool is_joining_ = came_by_link_;
    bool looks_for_seat_ = came_by_link_;
    ui::TextField name_;
    ui::TextField server_;
    ui::TextField code_;
    std::string refusal_;
    /// By game id, from Recent.
    std::map<std::string, Player> on_turn_;
    /// Looks into the room that a link names, until it knows the `terms_`.
    std::unique_ptr<net::Client> preview_;
    std::string terms_;
    std::string previewed_;
    std::string typed_;
    Milliseconds unchanged_for_{};
};

}  // namespace gomoku::gui
