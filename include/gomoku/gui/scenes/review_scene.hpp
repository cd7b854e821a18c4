#pragma once

#include <atomic>

#include "gomoku/gui/board_view.hpp"
#include "gomoku/gui/scene.hpp"
#include "gomoku/play/job.hpp"

namespace gomoku::gui {

/// Reviews a game in the background, then shows each move's verdict and the reason for it.
class ReviewScene : public Scene {
  public:
    /// The game has at least one move.
    ReviewScene(Context& context, const play::GameState& state);

    Node build(const Viewport& viewport) override;
    Wake update(Milliseconds elapsed) override;
    bool on_key(Key key) override;
    std::vector<KeyHelp> keys() override;
    void on_wheel(int rows) override { step(rows); }

  private:
    const coach::ReviewedMove& current() const { return review_.moves[index_]; }
    Game before_current() const;
    void go_to(std::size_t index);
    void step(int moves);
    Callback jump_to_error(int direction);
    BoardPicture picture() const;
    std::string explanation() const;
    Node waiting();
    Node verdict(const Stage& stage);
    Node exercises();
    Node tally() const;
    Node controls();

    Game game_;
    PerColour<play::Seat> seats_;
    std::optional<Colour> you_;  ///< The colour to address as the player.
    BoardView view_;
    coach::Review review_;
    std::size_t index_ = 0;
    std::size_t line_step_ = 0;  ///< How much of the forced line has been stepped through.
    std::atomic<std::size_t> done_ = 0;
    play::Job<coach::Review> job_;
};

}  // namespace gomoku::gui
