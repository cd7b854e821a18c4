#pragma once

#include <cstdint>
#include <vector>

#include "gomoku/play/game_state.hpp"

namespace gomoku::play {

/// The position on show. It follows the game until the player looks elsewhere, and changes nothing.
class Cursor {
  public:
    using Node = GameState::Node;

    /// `state` must outlive the cursor.
    explicit Cursor(const GameState& state);

    const GameState& state() const { return state_; }
    Node node() const { return node_; }
    bool is_browsing() const { return browsing_; }
    const Match& match() const { return match_; }
    const Game& game() const { return match_.game(); }
    /// From the root to the end of the line on show, which stays while the cursor moves along it.
    const std::vector<Node>& line() const { return line_; }

    /// Catches up with any change to the game.
    void refresh();
    void look_at(Node node);
    void return_to_game() { look_at(state_.tip()); }
    /// Back or forth along the line, as far as it goes.
    void step(int moves);
    /// To another move that was tried in place of this one.
    void switch_variation(int steps);

  private:
    const GameState& state_;
    Node node_ = records::GameTree::kRoot;
    bool browsing_ = false;
    Match match_;
    std::vector<Node> line_;
    std::uint64_t revision_ = 0;
    bool was_over_ = false;
};

}  // namespace gomoku::play
