#pragma once

#include "gomoku/gui/scene.hpp"

namespace gomoku::gui {

/// The rule, size, players, opening and clocks of a new game.
class CustomGameScene : public Scene {
  public:
    /// The terms for a friend have no seats, and are only remembered.
    enum class Purpose : std::uint8_t { Game, Terms };

    explicit CustomGameScene(Context& context, Purpose purpose = Purpose::Game);

    Node build(const Viewport& viewport) override;

  private:
    std::vector<Seat> seats() const;
    void replace_missing_seats();
    Node seat(Player player, double row_height);
    Node clocks(double row_height);
    Node presets();
    Node help() const;
    Node details(double row_height);
    Node form(double row_height);
    Node foot();
    void remember();

    bool is_game_;
    Options options_;
    bool shows_details_;
};

}  // namespace gomoku::gui
