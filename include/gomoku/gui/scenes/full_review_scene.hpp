#pragma once

#include "gomoku/coach/debriefing.hpp"
#include "gomoku/gui/board_view.hpp"
#include "gomoku/gui/coaching/line_walk.hpp"
#include "gomoku/gui/scene.hpp"

namespace gomoku::gui {

/// The game or study that a review came from.
struct ReviewHome {
    /// In which its comments name points.
    Notation notation;
    /// Takes the game with the review's comments and lines.
    std::function<void(const records::Record&)> annotate;
};

/// The engine's view of a game: each move's verdict and the reason for it, the win chances and the
/// accuracies.
class FullReviewScene : public Scene {
  public:
    /// The lessons must be ready.
    FullReviewScene(Context& context, std::shared_ptr<coach::Debriefing> debriefing, ReviewHome home);

    Node build(const Viewport& viewport) override;
    Wake update(Milliseconds elapsed) override;
    bool on_key(Key key) override;
    std::vector<KeyHelp> keys() override;
    void on_wheel(int rows) override { step(rows); }

  private:
    const coach::Review& review() const { return debriefing_->review().value(); }
    const coach::ReviewedMove& current() const { return review().moves[index_]; }
    Namer namer() const { return context().namer(debriefing_->game().board()); }
    const coach::Reason& reason() const;
    bool is_the_computers(const coach::ReviewedMove& move) const {
        return debriefing_->you() == opponent(move.mover);
    }
    void collect();
    void go_to(std::size_t index);
    void step(int moves);
    Callback jump_to_error(int direction);
    std::string explanation() const;
    std::function<void(std::size_t)> choosing() {
        return [this](std::size_t index) { go_to(index); };
    }
    void analyse();
    Node more(double row_height);
    Node waiting();
    Node head(const Stage& stage, bool is_short, double row_height);
    Node verdict(const Stage& stage, Node below);
    Node controls(Node middle);

    std::shared_ptr<coach::Debriefing> debriefing_;
    ReviewHome home_;
    bool is_written_ = false;
    bool is_ready_ = false;
    std::size_t index_ = 0;
    LineWalk walk_;
    BoardView view_;
};

}  // namespace gomoku::gui
