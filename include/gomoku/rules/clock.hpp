#pragma once

#include <chrono>
#include <vector>

#include "gomoku/rules/match.hpp"

namespace gomoku {

using Milliseconds = std::chrono::milliseconds;

struct TimeControl {
    int minutes = 0;
    int increment_seconds = 0;
    /// A limit for each move, in place of the two above.
    int move_seconds = 0;

    bool is_on() const { return minutes > 0 || is_per_move(); }
    bool is_per_move() const { return move_seconds > 0; }
    Milliseconds at_start() const {
        return std::chrono::seconds(is_per_move() ? move_seconds : 60 * minutes);
    }
    friend bool operator==(const TimeControl&, const TimeControl&) = default;
};

/// Both players' time in one match, at a board or on a server. It is told how much time has passed.
class Clock {
  public:
    explicit Clock(TimeControl control = {});

    Milliseconds left(Player player) const { return left_[player]; }
    const PerPlayer<Milliseconds>& left() const { return left_; }
    /// To what a file or a server says.
    void set(Player player, Milliseconds time) { left_[player] = time; }

    /// Whether the player should hurry.
    bool is_low(Player player) const;
    /// After a loss on time has been taken back.
    void revive();

    /// From the first stone to the result.
    bool runs_in(const Match& match) const;
    /// Charges the player on turn, down to zero, if the clock runs.
    void spend(const Match& match, Milliseconds time);
    /// Whether the player on turn has lost on time, though the match does not yet say so.
    bool has_run_out(const Match& match) const;

    /// Call it whenever the match changes. A new move after the first stone and the opening earns the
    /// increment. An action that is taken back leaves its player with the time at which they made it. A limit
    /// for each move starts afresh.
    void follow(const Match& before, const Match& after);

    /// By what they show, since the readings are not stored.
    friend bool operator==(const Clock& one, const Clock& other) {
        return one.control_ == other.control_ && one.left_ == other.left_;
    }

  private:
    Milliseconds increment_for(const Match& match, std::size_t event) const;

    TimeControl control_;
    PerPlayer<Milliseconds> left_;
    /// The actor's time at each of the latest actions, before any increment.
    std::vector<Milliseconds> readings_;
};

}  // namespace gomoku
