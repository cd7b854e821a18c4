#pragma once

#include <optional>

#include "gomoku/engine/engine.hpp"
#include "gomoku/play/job.hpp"

namespace gomoku::play {

/// Searches one position after another in the background, and keeps the latest result.
class Analysis {
  public:
    /// Starts on `game`, unless it is the position already in hand with as many lines.
    void follow(const Game& game, const engine::Limits& limits);
    void stop();

    /// Takes in what the search has found since the last call.
    void update();
    bool is_running() const { return job_.is_active(); }
    const engine::Report& report() const { return report_; }

  private:
    std::optional<Game> game_;
    int lines_ = 0;
    engine::Report report_;
    std::optional<engine::Engine> engine_;  ///< Made by the first search, on its thread.
    Mailbox<engine::Report> interim_;
    Job<engine::Report> job_;
};

}  // namespace gomoku::play
