#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "gomoku/engine/engine.hpp"

namespace gomoku::terminal {

/// What a manager has set with INFO.
class GomocupSettings {
  public:
    static constexpr int kMostThreads = 64;
    /// The largest table is 2 to this power, in kilobytes.
    static constexpr int kTableBits = 22;

    /// Ignores an unknown key or a value that is neither a number nor a rule's key. `key` is in lower case.
    void set(std::string_view key, std::string_view value);

    /// A command has come that only Yixin-Board sends.
    void notice_yixin_board() { is_yixin_board_ = true; }
    bool is_yixin_board() const { return is_yixin_board_; }

    Rule rule() const;
    /// What is played where the rule's number leaves a doubt; otherwise empty.
    std::string remark_on_rule() const;

    /// The limits for a move that was asked for `waited` ago.
    engine::Limits limits(const Board& board, Milliseconds waited) const;
    /// The size of table for the next move, given the one that is `held`. It grows only when there is time to
    /// clear it.
    std::size_t table_bytes(std::size_t held, Milliseconds move_time) const;

    /// Keeps the game clock for a manager that does not send it.
    void spend(Milliseconds time);
    void begin_game();

  private:
    bool is_continuous() const;
    std::size_t wanted_table_bytes() const;

    long long turn_time_ = 5'000;
    long long match_time_ = 0;
    long long time_left_ = 0;
    long long increment_ = 0;
    bool has_clock_ = false;
    bool clock_is_fresh_ = false;  ///< The manager has sent the time left since the last move.
    long long memory_ = 0;
    long long table_kilobytes_ = 0;
    long long rule_ = 0;
    std::optional<Rule> named_rule_;
    bool is_piskvork_ = false;
    bool is_yixin_board_ = false;
    long long threads_ = 1;
    long long depth_ = 0;
    long long nodes_ = 0;
    bool match_unlimited_ = false;
};

}  // namespace gomoku::terminal
