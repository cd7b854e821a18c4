#pragma once

#include <functional>

#include "gomoku/bots/search_job.hpp"
#include "gomoku/engine/engine.hpp"
#include "gomoku/rules/options.hpp"

namespace gomoku::bots {

/// A level or an outside engine, thinking in the background. Nothing here blocks but `wait`.
class Computer {
  public:
    Computer(Seat seat, std::uint64_t seed, std::function<bool()> may_resign = {})
        : may_resign_(std::move(may_resign)), seat_(std::move(seat)), seed_(seed) {}

    /// The prompt of `match` is its to answer.
    void ask(const Match& match, const engine::TimeBudget& budget);
    /// That question no longer stands, and no answer to it may come.
    void withdraw() { job_.cancel(); }
    /// Its next action, once. Throws Error if it has broken down.
    std::optional<Action> poll();

    void offer_draw(const Game& game, Colour own);
    /// Whether it agrees, once.
    std::optional<bool> poll_draw_answer();

    /// Until the answers that it is working on are ready.
    void wait() const {
        draw_answer_.wait();
        job_.wait();
    }

  private:
    std::function<bool()> may_resign_;
    Seat seat_;
    std::uint64_t seed_;
    SearchJob<Action> job_;
    SearchJob<bool> draw_answer_;
};

}  // namespace gomoku::bots
