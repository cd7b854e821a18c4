#pragma once

#include <optional>
#include <string>

#include "gomoku/rules/offers.hpp"
#include "gomoku/rules/options.hpp"
#include "gomoku/rules/series.hpp"

namespace gomoku::play {

/// Where a game stands by its referee's word.
struct Ruling {
    std::string game;  ///< Its id.
    Options terms;
    Match match;
    PerPlayer<Milliseconds> time_left;
    PerPlayer<std::string> names;
    Series series;
    /// Whether actions that it lacks were taken back by agreement. Otherwise the referee may have lost them.
    bool follows_undo = false;
};

/// How the way to the referee is. The defaults are those of a game at one board.
struct ConnectionState {
    bool is_up = true;
    /// Why it is not, as a sentence, once an attempt has failed.
    std::string trouble{};
    /// Trying again would not help.
    bool has_given_up = false;
    /// The referee knows no such game.
    bool is_game_gone = false;
    /// A request has yet to be answered.
    bool is_sending = false;
    bool is_slow = false;
    std::optional<Action> action_under_way{};
    PerPlayer<bool> is_away{};
    int spectators = 0;
};

/// What has come of an offer.
enum class OfferNews : std::uint8_t { Declined, TakenBack };

/// A server that judges the actions and offers, and keeps the clocks. Nothing here blocks.
class Referee {
  public:
    virtual ~Referee() = default;

    /// The newest. The referee must have been reached.
    virtual Ruling ruling() const = 0;
    /// The same, once.
    virtual std::optional<Ruling> take_ruling() = 0;
    virtual std::optional<OfferNews> take_news() = 0;
    /// Nothing for a spectator, or before the referee has been reached.
    virtual std::optional<Player> local_player() const = 0;
    virtual ConnectionState connection() const = 0;
    virtual bool clock_runs() const = 0;
    /// It counts once it is in a ruling.
    virtual void submit(const Action& action) = 0;

    /// Only one that the local player can answer.
    virtual std::optional<Proposal> open_offer() const = 0;
    virtual bool may_propose(OfferKind kind) const = 0;
    virtual void propose(OfferKind kind) = 0;
    /// A "no" to one's own offer withdraws it.
    virtual void answer(bool accepts) = 0;
};

}  // namespace gomoku::play
