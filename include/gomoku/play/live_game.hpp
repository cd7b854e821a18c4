#pragma once

#include <memory>
#include <optional>
#include <string>

#include "gomoku/play/bot.hpp"
#include "gomoku/play/job.hpp"
#include "gomoku/play/session.hpp"

namespace gomoku::play {

/// A session in motion: it runs the clocks, and has the computer think off the caller's thread.
class LiveGame {
  public:
    /// The computer takes at least `shortest_reply` over a move, so that it is noticed.
    LiveGame(Session session, std::uint64_t seed, Milliseconds shortest_reply = {});

    Session& session() { return session_; }
    const Session& session() const { return session_; }

    /// Lets `elapsed` pass; starts, cancels or collects the computer's thinking. Never blocks.
    void update(Milliseconds elapsed);
    /// Blocks until a human is to act, the game is over or the computer has failed.
    void wait_for_computer();
    /// Cancels the thinking; the next `update` starts it anew.
    void pause() { job_.cancel(); }

    bool is_thinking() const { return session_.awaits_computer() && !failure_; }
    /// Why an outside engine stopped. The game waits until `retry`, or until it changes.
    const std::optional<std::string>& failure() const { return failure_; }
    void retry() { failure_.reset(); }

    /// Offers the computer a draw, and returns whether it agreed.
    bool offer_draw();

  private:
    /// A Swap2 choice, or the moves to play.
    struct Action {
        std::optional<Choice> choice{};
        std::vector<Move> moves{};
    };

    struct Player {
        Seat seat;
        std::unique_ptr<Bot> bot;
    };

    void think();
    void collect();

    Session session_;
    Random random_;
    Milliseconds shortest_reply_;
    Milliseconds thought_for_{};
    std::uint64_t stamp_ = 0;
    std::optional<std::string> failure_;
    PerColour<Player> players_;
    Job<Action> job_;  ///< Last, so that it stops before the bots go.
};

/// Whether `colour` would agree to a draw: unless it stands better.
bool accepts_draw(const Game& game, Colour colour);

}  // namespace gomoku::play
