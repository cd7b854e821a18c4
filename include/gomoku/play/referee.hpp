#pragma once

#include <optional>
#include <string>

#include "gomoku/play/options.hpp"
#include "gomoku/rules/match.hpp"

namespace gomoku::play {

/// Where a game stands by its referee's word.
struct Ruling {
    std::string game;  ///< Its id.
    Match match;
    PerPlayer<Milliseconds> time_left;
    PerPlayer<std::string> names;
    /// Whether actions that it lacks were taken back by agreement. Otherwise the referee may have lost them.
    bool follows_undo = false;
};

/// A server that judges the actions and keeps the clocks in the controller's place. Nothing here blocks.
class Referee {
  public:
    virtual ~Referee() = default;

    /// The newest, once.
    virtual std::optional<Ruling> take_ruling() = 0;
    /// Nothing for a spectator, or before the referee has been reached.
    virtual std::optional<Player> local_player() const = 0;
    virtual bool clock_runs() const = 0;
    /// It counts once it is in a ruling.
    virtual void submit(const Action& action) = 0;
};

}  // namespace gomoku::play
