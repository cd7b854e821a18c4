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

Lobby::Lobby(Store store, const Limits& limits, const Report& report)
    : store_(std::move(store)), limits_(limits), stored_at_(store_.uptime()) {
    for (const auto& [code, text] : store_.rooms()) {
        try {
            halls_.emplace(code, Hall{Room(text.value())});
        } catch (const Error& error) {
            report(fmt::format("A stored room is damaged, and is left as it is: {}.", error.what()));
        }
    }
}

void Lobby::arrive(Peer& peer, std::string address, std::string code, Uptime now) {
    if (!net::is_code(code)) return refuse(peer, {Fault::Malformed, "connect to /play?room=CODE"});
    visitors_.emplace(&peer, Visitor{std::move(address), std::move(code), now});
}

void Lobby::leave(Peer& peer) {
    const auto visitor = visitors_.extract(&peer);
    if (!visitor || !visitor.mapped().has_entered) return;
    std::erase(halls_.at(visitor.mapped().code).audience, &peer);
    visited_.insert(visitor.mapped().code);
}

void Lobby::refuse(Peer& peer, const Failure& failure) {
    peer.send(net::text_of(failure));
    if (!failure.is_final()) return;
    leave(peer);
    peer.close();
}

std::optional<Player> Lobby::seat_of(Peer* peer, const Room& room) const {
    return room.holder_of(visitors_.at(peer).digest);
}

std::vector<Peer*> Lobby::those_at(const Hall& hall, std::optional<Player> seat) const {
    std::vector<Peer*> those = hall.audience;
    std::erase_if(those, [&](Peer* peer) { return seat_of(peer, hall.room) != seat; });
    return those;
}

Lobby::Verdict Lobby::obey(Peer& peer, const net::request::Enter& enter, Uptime now) {
    Visitor& visitor = visitors_.at(&peer);
    if (visitor.has_entered) return std::nullopt;  // A repeat.
    if (enter.way != Way::Watch) visitor.digest = digest_of(enter.token);
    // A seat's holder always gets in, whatever others at their address have done.
    if (const auto known = halls_.find(visitor.code);
        known == halls_.end() || !known->second.room.holder_of(visitor.digest)) {
        if (auto failure = let_in_stranger(visitor, enter, now)) return failure;
    }
    Hall& hall = halls_.at(visitor.code);
    const auto seat = seat_of(&peer, hall.room);
    const std::vector<Peer*> others = those_at(hall, seat);
    if (!seat && others.size() >= kMostSpectators)
        return Failure{Fault::Full, "there are too many spectators"};
    if (seat && others.size() >= kMostAtASeat)
        refuse(*others.front(), {Fault::Full, "the seat has too many connections"});
    visitor.has_entered = true;
    hall.audience.push_back(&peer);
    entered_.insert(visitor.code);
    visited_.insert(visitor.code);
    return std::nullopt;
}

Lobby::Verdict Lobby::let_in_stranger(const Visitor& visitor, const net::request::Enter& enter, Uptime now) {
    Bucket& guesses = allowances_[visitor.address].guesses;
    if (!guesses.has_one(kGuessRate, now)) return Failure{Fault::SlowDown, "too many wrong codes"};
    const auto hall = halls_.find(visitor.code);
    const bool exists = hall != halls_.end();
    if (exists == (enter.way == Way::Create)) {
        guesses.take_one(kGuessRate, now);
        return Failure{exists ? Fault::CodeTaken : Fault::NoRoom};
    }
    if (!exists) {
        auto failure = open_room(visitor, enter, now);
        if (failure) guesses.take_one(kGuessRate, now);  // It too tells that the code is free.
        return failure;
    }
    for (const Player player : kPlayers) {
        if (enter.way == Way::Join && hall->second.room.seat(player, visitor.digest, enter.name, now))
            changed_.insert(visitor.code);
    }
    return std::nullopt;
}

Lobby::Verdict Lobby::open_room(const Visitor& visitor, const net::request::Enter& enter, Uptime now) {
    const Rate rate{limits_.per_address, Milliseconds(std::chrono::hours(24)) / limits_.per_address};
    if (std::ssize(halls_) >= limits_.rooms) return Failure{Fault::Full, "there are too many rooms"};
    if (!allowances_[visitor.address].rooms.take_one(rate, now))
        return Failure{Fault::SlowDown, "too many new rooms"};
    Room room(visitor.code, enter.terms, now);
    room.seat(enter.seat, visitor.digest, enter.name, now);
    halls_.emplace(visitor.code, Hall{std::move(room)});
    changed_.insert(visitor.code);
    return std::nullopt;
}

Lobby::Verdict Lobby::obey(Peer& peer, net::request::Ping /*ping*/, Uptime /*now*/) {
    peer.send(net::text_of(net::reply::Pong{}));
    return std::nullopt;
}

template <class InRoom>
Lobby::Verdict Lobby::obey(Peer& peer, const InRoom& request, Uptime now) {
    const Visitor& visitor = visitors_.at(&peer);
    if (!visitor.has_entered) return Failure{Fault::Malformed, "create, join or watch first"};
    Room& room = halls_.at(visitor.code).room;
    const auto seat = seat_of(&peer, room);
    if (!seat) return Failure{Fault::NoSeat};
    if (room.run_clock(now)) changed_.insert(visitor.code);
    if (request.step != room.state().step) return Failure{Fault::Stale};
    auto failure = room.obey(*seat, request);
    if (!failure) changed_.insert(visitor.code);
    return failure;
}

void Lobby::hear(Peer& peer, std::string_view text, Uptime now) {
    const auto visitor = visitors_.find(&peer);
    if (visitor == visitors_.end()) return;
    if (!visitor->second.messages.take_one(kMessageRate, now)) return refuse(peer, {Fault::Flood});
    const auto read = net::read_request(text);
    if (const auto* failure = std::get_if<Failure>(&read)) return refuse(peer, *failure);
    if (const Verdict failure =
            std::visit([&](const auto& request) { return this->obey(peer, request, now); },
                       std::get<net::Request>(read)))
        refuse(peer, *failure);
}

void Lobby::tick(Uptime now) {
    std::vector<Peer*> silent;
    for (const auto& [peer, visitor] : visitors_) {
        if (!visitor.has_entered && now - visitor.arrived >= kTimeToSpeak) silent.push_back(peer);
    }
    for (Peer* peer : silent) refuse(*peer, {Fault::SlowDown, "create, join or watch sooner"});

    due_.merge(std::exchange(visited_, {}));
    any_clock_runs_ = false;
    for (auto each = halls_.begin(); each != halls_.end();) {
        auto& [code, hall] = *each;
        const bool has_expired = hall.room.has_expired(now);
        if (hall.room.run_clock(now) || has_expired) changed_.insert(code);
        any_clock_runs_ = any_clock_runs_ || hall.room.state().clock_runs();
        while (has_expired && !hall.audience.empty()) refuse(*hall.audience.back(), {Fault::NoRoom});
        each = has_expired ? halls_.erase(each) : std::next(each);
    }
    std::erase_if(allowances_, [now](const auto& each) {
        return each.second.guesses.is_full(now) && each.second.rooms.is_full(now);
    });
}

void Lobby::commit(Uptime now) {
    Store::Rooms changes;
    std::vector<std::pair<const Hall*, std::string>> news;
    due_.insert(changed_.begin(), changed_.end());
    entered_.insert(due_.begin(), due_.end());
    for (const std::string& code : std::exchange(entered_, {})) {
        const auto found = halls_.find(code);
        if (found == halls_.end()) {
            changes[code] = std::nullopt;
            continue;
        }
        Hall& hall = found->second;
        const bool has_changed = hall.room.run_clock(now) || changed_.contains(code);
        hall.room.set_company(
            {{!those_at(hall, Player::First).empty(), !those_at(hall, Player::Second).empty()}},
            static_cast<int>(those_at(hall, std::nullopt).size()));
        news.emplace_back(&hall, hall.room.shown());
        if (!has_changed) continue;
        changes[code] = hall.room.stored(news.back().second);
        due_.insert(code);
    }
    // A kill gives back no more of a player's time than this.
    const Milliseconds period = any_clock_runs_ ? std::chrono::seconds(1) : std::chrono::minutes(10);
    if (!changes.empty() || now - stored_at_ >= period) {
        store_.write(changes, now);
        stored_at_ = now;
    }
    for (const auto& [hall, shown] : news) {
        for (Peer* peer : hall->audience) {
            const bool is_new = !std::exchange(visitors_.at(peer).has_been_told, true);
            if (is_new || due_.contains(hall->room.state().code))
                peer->send(net::state_text(shown, seat_of(peer, hall->room)));
        }
    }
    changed_.clear();
    due_.clear();
}

}  // namespace gomoku::server
