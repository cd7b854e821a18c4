#pragma once

#include "gomoku/net/messages.hpp"

namespace gomoku::server {

/// How long the server has run, over all its starts. Clocks and rooms go by it, so they stand while it is
/// down.
using Uptime = Milliseconds;

/// Two seats, their games and their clocks. It knows nothing of connections or files.
class Room {
  public:
    Room(const std::string& code, const Options& terms, Uptime now);
    /// From what `stored` gave. Throws Error.
    explicit Room(std::string_view stored);

    /// What everyone may see, as JSON.
    std::string shown() const;
    /// With the tokens' digests, from which no token can be made.
    std::string stored(std::string_view shown) const;

    const net::RoomState& state() const { return state_; }
    std::optional<Player> holder_of(std::string_view digest) const;
    bool has_expired(Uptime now) const;

    /// Returns whether the seat was free.
    bool seat(Player player, const std::string& digest, const std::string& name, Uptime now);
    /// After each change, since the clock may start with it.
    void set_company(PerPlayer<bool> present, int spectators);
    /// Returns whether the player on turn has just lost on time. Call it before any of the requests.
    bool run_clock(Uptime now);

    // A failure changes nothing.
    std::optional<net::reply::Failure> obey(Player player, const net::request::Act& act);
    std::optional<net::reply::Failure> obey(Player player, net::request::Propose propose);
    std::optional<net::reply::Failure> obey(Player player, net::request::Answer answer);
    std::optional<net::reply::Failure> obey(Player player, net::request::Withdraw withdraw);

  private:
    void begin_game();
    void carry_out(Proposal proposal);
    void take_back(Player player);
    void rematch();
    void advance();

    net::RoomState state_;
    PerPlayer<std::string> digests_;
    Uptime clock_read_{};
    Uptime changed_{};
};

}  // namespace gomoku::server
