#pragma once

#include "gomoku/analysis/service.hpp"
#include "gomoku/coach/lessons.hpp"
#include "gomoku/coach/review.hpp"
#include "gomoku/play/game_state.hpp"

namespace gomoku::coach {

/// All that the coach works out about one game, off the caller's thread: first the lessons, then the review.
class Debriefing {
  public:
    /// The game has at least one move. `rating` is that of its human players. The store must outlive it.
    Debriefing(const play::GameState& state, std::optional<Player> you, double rating,
               analysis::BackgroundStore& store);

    const Game& game() const { return game_; }
    /// The colour of the one who is taught, unless both are.
    std::optional<Colour> you() const { return you_; }
    /// The position before the move at `index`.
    Game before(std::size_t index) const { return game_.up_to(index); }

    const std::optional<Lessons>& lessons() const { return lessons_; }
    const std::optional<Review>& review() const { return review_; }
    std::size_t moves_reviewed() const { return moves_reviewed_; }

    /// These collect what is ready. The review is begun only by the second.
    void update_lessons();
    void update();

  private:
    Game game_;
    Match opening_;
    std::size_t opening_stones_;
    std::optional<Colour> you_;
    std::optional<Lessons> lessons_;
    std::optional<Review> review_;
    std::size_t moves_reviewed_ = 0;
    Pupil pupil_;
    analysis::BackgroundStore& store_;
    analysis::BackgroundStore::Recalled recalled_;
    /// By the lessons, for the review to agree with.
    analysis::Entries proved_;
    bots::SearchJob<analysis::Learning<Lessons>> teaching_;
    bots::SearchJob<analysis::Learning<Review>, std::size_t> reviewing_;
};

}  // namespace gomoku::coach
