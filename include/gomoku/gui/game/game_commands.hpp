#pragma once

#include <vector>

#include "gomoku/gui/command_bar.hpp"
#include "gomoku/gui/game/game_view.hpp"
#include "gomoku/gui/scene.hpp"

namespace gomoku::gui {

/// What the player can do besides placing stones: a bar of the chief commands, a menu of the rest, and keys.
class GameCommands {
  public:
    GameCommands(Scene& scene, GameView& view, bool is_over_menu)
        : scene_(scene), view_(view), is_over_menu_(is_over_menu) {}

    Node bar(const Viewport& viewport, const Stage& stage);
    /// Returns whether it used the key.
    bool press(Key key) { return press_shortcut(all(), key); }
    std::vector<KeyHelp> keys() { return help_on(all()); }

    void review();
    void rematch();
    void name_players();

  private:
    Shortcuts chief();
    Shortcuts playing();
    Shortcuts recording();
    Shortcuts looking_deeper();
    Shortcuts sharing();
    Shortcuts helping();
    Shortcuts others();
    Shortcuts all();
    Callback offering(OfferKind kind);

    void redo();
    void act(const Action& action);
    void ask_to_resign();
    void write_comment();
    void set_up();
    void study();
    void copy_moves();
    void share(records::GameTree::Node node);
    void paste_game();
    void start_again();

    Scene& scene_;
    GameView& view_;
    /// Otherwise the way back leads to a study.
    bool is_over_menu_;
};

}  // namespace gomoku::gui
