#pragma once

#include <cstdint>
#include <optional>
#include <string_view>

#include "gomoku/engine/engine.hpp"

namespace gomoku::terminal {

/// What a manager has set with INFO.
class GomocupSettings {
  public:
    /// Ignores an unknown key or a value that is no number. `key` is in lower case.
    void set(std::string_view key, std::string_view value);

    Rule rule() const { return rule_numbered(rule_); }
    /// False for continuous games and for Caro with fouls, which are played by the nearest rule.
    bool knows_rule() const { return rule_ == 2 || ((rule_ & 2) == 0 && (rule_ & (4 | 8)) != (4 | 8)); }

    /// The limits for a move that was asked for `waited` ago.
    engine::Limits limits(const Board& board, Milliseconds waited) const;
    /// The size of table for the next move, given the one that is `held`. It grows only when there is time to
    /// clear it.
    std::size_t table_bytes(std::size_t held, Milliseconds move_time) const;

    /// Keeps the game clock for a manager that does not send it.
    void spend(Milliseconds time);
    void begin_game();

  private:
    std::size_t wanted_table_bytes() const;

    long long turn_time_ = 5'000;
    long long match_time_ = 0;
    long long time_left_ = 0;
    bool has_clock_ = false;
    bool clock_is_fresh_ = false;  ///< The manager has sent the time left since the last move.
    long long memory_ = 0;
    long long table_kilobytes_ = 0;
    long long rule_ = 0;
    long long threads_ = 1;
    long long depth_ = 0;
    long long nodes_ = 0;
    bool match_unlimited_ = false;
};

}  // namespace gomoku::terminal
