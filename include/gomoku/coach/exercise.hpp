#pragma once

#include "gomoku/bots/search_job.hpp"
#include "gomoku/coach/combination.hpp"
#include "gomoku/coach/response.hpp"
#include "gomoku/rules/options.hpp"

namespace gomoku::coach {

/// A puzzle being worked on. Moves are judged off the caller's thread.
class Exercise {
  public:
    enum class State : std::uint8_t { Waiting, Judging, Wrong, Solved };

    explicit Exercise(Puzzle puzzle) : puzzle_(std::move(puzzle)), now_(puzzle_) {}

    const Puzzle& puzzle() const { return puzzle_; }
    /// What is left of it: the position on the board, and the moves that a win still takes.
    const Puzzle& now() const { return now_; }
    const Game& game() const { return now_.game; }
    State state() const { return state_; }
    /// Why the last move was wrong.
    const Reason& reason() const { return reason_; }
    /// The last right move, and the answer to it.
    const std::vector<Step>& last_steps() const { return last_steps_; }
    Move hint() const { return hint_; }
    /// Whether the win will now take more moves than it had to.
    bool is_slower() const { return is_slower_; }
    bool was_hinted() const { return was_hinted_; }
    /// Whether there has been neither a wrong move nor a hint.
    bool is_flawless() const { return !has_erred_ && !was_hinted_; }
    /// The verdict is taking long enough to be missed.
    bool is_late() const { return state_ == State::Judging && waited_ > Milliseconds(700); }
    bool is_busy() const { return judging_.is_active() || hinting_.is_active(); }

    /// Does nothing unless a move is awaited and `point` is free.
    void attempt(Point point);
    void ask_for_hint();
    /// Takes a wrong move back.
    void try_again();
    /// Back to the first position. Hints and wrong moves still count.
    void restart();
    /// Collects answers. The computer's reply waits a moment, so that it is noticed.
    void update(Milliseconds elapsed);

  private:
    void accept(const Response& response);

    Puzzle puzzle_;
    Puzzle now_;
    State state_ = State::Waiting;
    Reason reason_;
    std::vector<Step> last_steps_;
    Move hint_;
    bool is_slower_ = false;
    bool was_hinted_ = false;
    bool has_erred_ = false;
    Milliseconds waited_{};
    bots::SearchJob<Response> judging_;
    bots::SearchJob<Move> hinting_;
};

}  // namespace gomoku::coach
