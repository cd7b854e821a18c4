#pragma once

#include <functional>
#include <set>
#include <unordered_map>

#include "gomoku/server/limits.hpp"
#include "gomoku/server/store.hpp"

namespace gomoku::server {

/// A connection, as the lobby sees it. Neither call may block, or call the lobby.
class Peer {
  public:
    virtual ~Peer() = default;

    virtual void send(std::string text) = 0;
    /// After what has been sent.
    virtual void close() = 0;
};

/// All rooms and who is in them. Nobody hears of a change before `commit` has stored it.
class Lobby {
  public:
    using Report = std::function<void(const std::string&)>;

    /// `report` is told of each stored room that cannot be read. Throws Error.
    Lobby(Store store, const Capacity& limits, const Report& report);

    /// Where the last run stopped.
    Uptime stored_uptime() const { return stored_at_; }

    /// `peer` must last until it has left or been closed. `address` is what its limits are counted under.
    void arrive(Peer& peer, std::string address, std::string code, Uptime now);
    void hear(Peer& peer, std::string_view text, Uptime now);
    void leave(Peer& peer);
    /// Ends the games, rooms and connections whose time is up.
    void tick(Uptime now);
    /// One write to the disk serves all changes since the last. Throws Error, and the lobby must then go.
    void commit(Uptime now);

  private:
    struct Session {
        std::string address;
        std::string code;
        Uptime arrived;
        bool has_entered = false;
        bool has_been_told = false;
        std::string digest{};
        Bucket messages{};
    };

    struct RoomEntry {
        Room room;
        std::vector<Peer*> audience{};
    };

    struct Allowance {
        Bucket guesses;
        Bucket rooms;
    };

    using Verdict = std::optional<net::reply::Failure>;

    Verdict obey(Peer& peer, const net::request::Enter& enter, Uptime now);
    static Verdict obey(Peer& peer, net::request::Ping ping, Uptime now);
    template <class InRoom>
    Verdict obey(Peer& peer, const InRoom& request, Uptime now);
    Verdict let_in_stranger(const Session& session, const net::request::Enter& enter, Uptime now);
    Verdict open_room(const Session& session, const net::request::Enter& enter, Uptime now);
    std::optional<Player> seat_of(Peer* peer, const Room& room) const;
    std::vector<Peer*> those_at(const RoomEntry& entry, std::optional<Player> seat) const;
    void refuse(Peer& peer, const net::reply::Failure& failure);

    Store store_;
    Capacity limits_;
    Uptime stored_at_;
    bool any_clock_runs_ = false;
    std::unordered_map<std::string, RoomEntry> rooms_;
    std::unordered_map<Peer*, Session> sessions_;
    std::unordered_map<std::string, Allowance> allowances_;
    // The codes of rooms, by what the next commit owes them.
    std::set<std::string> changed_;  ///< To be stored, and shown to all.
    std::set<std::string> due_;      ///< To be shown to all.
    std::set<std::string> entered_;  ///< To be shown to newcomers.
    /// Nothing until the next tick, so that coming and going cannot swamp the others.
    std::set<std::string> visited_;
};

}  // namespace gomoku::server
