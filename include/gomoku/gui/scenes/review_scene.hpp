#pragma once

#include "gomoku/gui/scenes/full_review_scene.hpp"

namespace gomoku::gui {

/// Where a review opens: the best move and the lessons of a game, and the way to every move's verdict.
class ReviewScene : public Scene {
  public:
    /// The game has at least one move.
    ReviewScene(Context& context, const play::GameState& state, std::optional<Player> you, ReviewHome home);

    Node build(const Viewport& viewport) override;
    Wake update(Milliseconds elapsed) override;

  private:
    Node topics(const Stage& stage, const coach::Lessons& lessons);

    std::shared_ptr<coach::Debriefing> debriefing_;
    ReviewHome home_;
};

}  // namespace gomoku::gui
