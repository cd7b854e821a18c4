#include "gomoku/server/lobby.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <openssl/sha.h>

#include "gomoku/base/error.hpp"
#include "gomoku/net/codes.hpp"

namespace gomoku::server {

using net::Fault;
using net::reply::Failure;
using Way = net::request::Enter::Way;

namespace {

/// Comparing these gives nothing away by its timing, and a stolen store opens no seat.
std::string digest_of(std::string_view token) {
    std::array<unsigned char, SHA256_DIGEST_LENGTH> digest{};
    SHA256(reinterpret_cast<const unsigned char*>(token.data()), token.size(), digest.data());
    return fmt::format("{:02x}", fmt::join(digest, ""));
}

}  // namespace

Lobby::Lobby(Store store, const Capacity& limits, const Report& report)
    : store_(std::move(store)), limits_(limits), stored_at_(store_.uptime()) {
    for (const auto& [code, text] : store_.rooms()) {
        try {
            rooms_.emplace(code, RoomEntry{Room(text.value())});
        } catch (const Error& error) {
            report(fmt::format("A stored room is damaged, and is left as it is: {}.", error.what()));
        }
    }
}

void Lobby::arrive(Peer& peer, std::string address, std::string code, Uptime now) {
    if (!net::is_code(code)) return refuse(peer, {Fault::Malformed, "connect to /play?room=CODE"});
    sessions_.emplace(&peer, Session{std::move(address), std::move(code), now});
}

void Lobby::leave(Peer& peer) {
    const auto session = sessions_.extract(&peer);
    if (!session || !session.mapped().has_entered) return;
    std::erase(rooms_.at(session.mapped().code).audience, &peer);
    visited_.insert(session.mapped().code);
}

void Lobby::refuse(Peer& peer, const Failure& failure) {
    peer.send(net::text_of(failure));
    if (!failure.is_final()) return;
    leave(peer);
    peer.close();
}

std::optional<Player> Lobby::seat_of(Peer* peer, const Room& room) const {
    return room.holder_of(sessions_.at(peer).digest);
}

std::vector<Peer*> Lobby::those_at(const RoomEntry& entry, std::optional<Player> seat) const {
    std::vector<Peer*> those = entry.audience;
    std::erase_if(those, [&](Peer* peer) { return seat_of(peer, entry.room) != seat; });
    return those;
}

Lobby::Verdict Lobby::obey(Peer& peer, const net::request::Enter& enter, Uptime now) {
    Session& session = sessions_.at(&peer);
    if (session.has_entered) return std::nullopt;  // A repeat.
    if (enter.way != Way::Watch) session.digest = digest_of(enter.token);
    // A seat's holder always gets in, whatever others at their address have done.
    if (const auto known = rooms_.find(session.code);
        known == rooms_.end() || !known->second.room.holder_of(session.digest)) {
        if (auto failure = let_in_stranger(session, enter, now)) return failure;
    }
    RoomEntry& entry = rooms_.at(session.code);
    const auto seat = seat_of(&peer, entry.room);
    const std::vector<Peer*> others = those_at(entry, seat);
    if (!seat && others.size() >= kMostSpectators)
        return Failure{Fault::Full, "there are too many spectators"};
    if (seat && others.size() >= kMostAtASeat)
        refuse(*others.front(), {Fault::Full, "the seat has too many connections"});
    session.has_entered = true;
    entry.audience.push_back(&peer);
    entered_.insert(session.code);
    visited_.insert(session.code);
    return std::nullopt;
}

Lobby::Verdict Lobby::let_in_stranger(const Session& session, const net::request::Enter& enter, Uptime now) {
    Bucket& guesses = allowances_[session.address].guesses;
    if (!guesses.has_one(kGuessRate, now)) return Failure{Fault::SlowDown, "too many wrong codes"};
    const auto entry = rooms_.find(session.code);
    const bool exists = entry != rooms_.end();
    if (exists == (enter.way == Way::Create)) {
        guesses.take_one(kGuessRate, now);
        return Failure{exists ? Fault::CodeTaken : Fault::NoRoom};
    }
    if (!exists) {
        auto failure = open_room(session, enter, now);
        if (failure) guesses.take_one(kGuessRate, now);  // It too tells that the code is free.
        return failure;
    }
    for (const Player player : kPlayers) {
        if (enter.way == Way::Join && entry->second.room.seat(player, session.digest, enter.name, now))
            changed_.insert(session.code);
    }
    return std::nullopt;
}

Lobby::Verdict Lobby::open_room(const Session& session, const net::request::Enter& enter, Uptime now) {
    const Rate rate{limits_.per_address, Milliseconds(std::chrono::hours(24)) / limits_.per_address};
    if (std::ssize(rooms_) >= limits_.rooms) return Failure{Fault::Full, "there are too many rooms"};
    if (!allowances_[session.address].rooms.take_one(rate, now))
        return Failure{Fault::SlowDown, "too many new rooms"};
    Room room(session.code, enter.terms, now);
    room.seat(enter.seat, session.digest, enter.name, now);
    rooms_.emplace(session.code, RoomEntry{std::move(room)});
    changed_.insert(session.code);
    return std::nullopt;
}

Lobby::Verdict Lobby::obey(Peer& peer, net::request::Ping /*ping*/, Uptime /*now*/) {
    peer.send(net::text_of(net::reply::Pong{}));
    return std::nullopt;
}

template <class InRoom>
Lobby::Verdict Lobby::obey(Peer& peer, const InRoom& request, Uptime now) {
    const Session& session = sessions_.at(&peer);
    if (!session.has_entered) return Failure{Fault::Malformed, "create, join or watch first"};
    Room& room = rooms_.at(session.code).room;
    const auto seat = seat_of(&peer, room);
    if (!seat) return Failure{Fault::NoSeat};
    if (room.run_clock(now)) changed_.insert(session.code);
    if (request.step != room.state().step) return Failure{Fault::Stale};
    auto failure = room.obey(*seat, request);
    if (!failure) changed_.insert(session.code);
    return failure;
}

void Lobby::hear(Peer& peer, std::string_view text, Uptime now) {
    const auto session = sessions_.find(&peer);
    if (session == sessions_.end()) return;
    if (!session->second.messages.take_one(kMessageRate, now)) return refuse(peer, {Fault::Flood});
    const auto read = net::read_request(text);
    if (const auto* failure = std::get_if<Failure>(&read)) return refuse(peer, *failure);
    if (const Verdict failure =
            std::visit([&](const auto& request) { return this->obey(peer, request, now); },
                       std::get<net::Request>(read)))
        refuse(peer, *failure);
}

void Lobby::tick(Uptime now) {
    std::vector<Peer*> silent;
    for (const auto& [peer, session] : sessions_) {
        if (!session.has_entered && now - session.arrived >= kTimeToSpeak) silent.push_back(peer);
    }
    for (Peer* peer : silent) refuse(*peer, {Fault::SlowDown, "create, join or watch sooner"});

    due_.merge(std::exchange(visited_, {}));
    any_clock_runs_ = false;
    for (auto each = rooms_.begin(); each != rooms_.end();) {
        auto& [code, entry] = *each;
        const bool has_expired = entry.room.has_expired(now);
        if (entry.room.run_clock(now) || has_expired) changed_.insert(code);
        any_clock_runs_ = any_clock_runs_ || entry.room.state().clock_runs();
        while (has_expired && !entry.audience.empty()) refuse(*entry.audience.back(), {Fault::NoRoom});
        each = has_expired ? rooms_.erase(each) : std::next(each);
    }
    std::erase_if(allowances_, [now](const auto& each) {
        return each.second.guesses.is_full(now) && each.second.rooms.is_full(now);
    });
}

void Lobby::commit(Uptime now) {
    Store::Rooms changes;
    std::vector<std::pair<const RoomEntry*, std::string>> news;
    due_.insert(changed_.begin(), changed_.end());
    entered_.insert(due_.begin(), due_.end());
    for (const std::string& code : std::exchange(entered_, {})) {
        const auto found = rooms_.find(code);
        if (found == rooms_.end()) {
            changes[code] = std::nullopt;
            continue;
        }
        RoomEntry& entry = found->second;
        const bool has_changed = entry.room.run_clock(now) || changed_.contains(code);
        entry.room.set_company(
            {{!those_at(entry, Player::First).empty(), !those_at(entry, Player::Second).empty()}},
            static_cast<int>(those_at(entry, std::nullopt).size()));
        news.emplace_back(&entry, entry.room.shown());
        if (!has_changed) continue;
        changes[code] = entry.room.stored(news.back().second);
        due_.insert(code);
    }
    // A kill gives back no more of a player's time than this.
    const Milliseconds period = any_clock_runs_ ? std::chrono::seconds(1) : std::chrono::minutes(10);
    if (!changes.empty() || now - stored_at_ >= period) {
        store_.write(changes, now);
        stored_at_ = now;
    }
    for (const auto& [entry, shown] : news) {
        for (Peer* peer : entry->audience) {
            const bool is_new = !std::exchange(sessions_.at(peer).has_been_told, true);
            if (is_new || due_.contains(entry->room.state().code))
                peer->send(net::state_text(shown, seat_of(peer, entry->room)));
        }
    }
    changed_.clear();
    due_.clear();
}

}  // namespace gomoku::server
