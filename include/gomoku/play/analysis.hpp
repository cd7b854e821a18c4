#pragma once

#include <optional>

#include "gomoku/bots/search_job.hpp"
#include "gomoku/engine/engine.hpp"

namespace gomoku::play {

/// Searches one position after another in the background, and keeps the latest result.
class Analysis {
  public:
    enum class Aim : std::uint8_t { Best, Even };

    /// Starts on `game`, unless that very question is already in hand.
    void follow(const Game& game, const engine::Limits& limits, Aim aim = Aim::Best);
    void stop();

    /// Takes in what the search has found since the last call.
    void update();
    bool is_running() const { return job_.is_active(); }
    const engine::Report& report() const { return report_; }

  private:
    std::optional<Game> game_;
    engine::Limits limits_;
    Aim aim_ = Aim::Best;
    engine::Report report_;
    bots::SearchJob<engine::Report> job_;
};

}  // namespace gomoku::play
