#pragma once

#include <cstdint>

#include "gomoku/play/game_state.hpp"
#include "gomoku/records/tree_cursor.hpp"

namespace gomoku::play {

/// The position on show. It follows the game until the player looks elsewhere, and changes nothing.
class Cursor final : public records::TreeCursor {
  public:
    /// `state` must outlive the cursor.
    explicit Cursor(const GameState& state);

    const GameState& state() const { return state_; }
    bool is_off_tip() const { return is_off_tip_; }
    const Match& match() const { return match_; }
    const Game& game() const { return match_.game(); }

    /// Catches up with any change to the game.
    void refresh();
    void look_at(Node node) override;
    void return_to_game() { look_at(state_.tip()); }

  private:
    const GameState& state_;
    bool is_off_tip_ = false;
    Match match_;
    std::uint64_t revision_ = 0;
    bool was_over_ = false;
};

}  // namespace gomoku::play
