#pragma once

#include <functional>
#include <memory>

#include "gomoku/play/bot.hpp"
#include "gomoku/play/job.hpp"
#include "gomoku/play/participant.hpp"
#include "gomoku/rules/random.hpp"

namespace gomoku::play {

/// A level or an outside engine, thinking on a thread of its own. Its bot makes the ordinary moves; our own
/// engine plays the opening and answers draw offers.
class Computer : public Participant {
  public:
    Computer(Seat seat, std::uint64_t seed, std::function<bool()> may_resign = {})
        : may_resign_(std::move(may_resign)), seat_(std::move(seat)), random_(seed) {}

    void ask(const Match& match, const engine::TimeBudget& budget) override;
    void withdraw() override { job_.cancel(); }
    std::optional<Action> poll() override { return job_.poll(); }
    void wait() override { job_.wait(); }

  private:
    Action answer(const Match& match, const engine::TimeBudget& budget, bool may_resign,
                  const std::stop_token& stop);

    std::function<bool()> may_resign_;

    // Only the job's thread touches these three.
    Seat seat_;
    Random random_;
    std::unique_ptr<Bot> bot_;
    Job<Action> job_;  ///< Last, so that it stops before they go.
};

}  // namespace gomoku::play
