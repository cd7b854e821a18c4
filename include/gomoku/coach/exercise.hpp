#pragma once

#include "gomoku/coach/puzzle.hpp"
#include "gomoku/play/job.hpp"
#include "gomoku/play/options.hpp"

namespace gomoku::coach {

/// A puzzle being worked on. Moves are judged off the caller's thread.
class Exercise {
  public:
    enum class State : std::uint8_t { Waiting, Judging, Wrong, Solved };

    explicit Exercise(Puzzle puzzle) : puzzle_(std::move(puzzle)), game_(puzzle_.game) {}

    const Puzzle& puzzle() const { return puzzle_; }
    const Game& game() const { return game_; }
    State state() const { return state_; }
    /// Why the last move was wrong, if it loses by force.
    const Reason& reason() const { return reason_; }
    Move hint() const { return hint_; }
    /// Whether there has been neither a wrong move nor a hint.
    bool is_flawless() const { return flawless_; }
    bool is_busy() const { return judging_.is_active() || hinting_.is_active(); }

    /// Does nothing unless a move is awaited and `point` is legal.
    void attempt(Point point);
    void ask_for_hint();
    /// Takes a wrong move back.
    void try_again();
    /// Collects answers. The computer's reply waits a moment, so that it is noticed.
    void update(play::Milliseconds elapsed);

  private:
    Puzzle puzzle_;
    Game game_;
    State state_ = State::Waiting;
    Reason reason_;
    Move hint_;
    bool flawless_ = true;
    play::Milliseconds waited_{};
    play::Job<Response> judging_;
    play::Job<Move> hinting_;
};

}  // namespace gomoku::coach
