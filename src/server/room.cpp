#include "gomoku/server/room.hpp"

#include <fmt/format.h>

#include "gomoku/base/error.hpp"
#include "gomoku/net/codes.hpp"
#include "gomoku/rules/action_names.hpp"
#include "gomoku/server/limits.hpp"
#include "gomoku/storage/json.hpp"

namespace gomoku::server {

using net::reply::Failure;

Room::Room(const std::string& code, const Options& terms, Uptime now)
    : state_{.code = code, .game = {}, .terms = terms}, clock_read_(now), changed_(now) {
    begin_game();
}

Room::Room(std::string_view stored) try {
    const auto in = storage::parse_json(stored, net::kDeepestNesting);
    state_ = in.at("room").get<net::RoomState>();
    digests_.values = in.at("digests");
    clock_read_ = Uptime(in.at("clock_read").get<Uptime::rep>());
    changed_ = Uptime(in.at("changed").get<Uptime::rep>());
    // A short limit would be over before the players had found the server again.
    if (state_.terms.time.is_per_move()) state_.has_clock_started = false;
} catch (const nlohmann::json::exception& error) {
    throw Error(error.what());
}

std::string Room::shown() const {
    return storage::json_text(state_);
}

std::string Room::stored(std::string_view shown) const {
    return fmt::format(R"({{"room":{},"digests":["{}","{}"],"clock_read":{},"changed":{}}})", shown,
                       digests_[Player::First], digests_[Player::Second], clock_read_.count(),
                       changed_.count());
}

std::optional<Player> Room::holder_of(std::string_view digest) const {
    for (const Player player : kPlayers) {
        if (state_.seats[player] && digests_[player] == digest) return player;
    }
    return std::nullopt;
}

bool Room::has_expired(Uptime now) const {
    return now - changed_ >= (state_.is_full() ? kRoomLife : kInvitationLife);
}

void Room::begin_game() {
    state_.game = net::random_hexadecimal(net::kGameIdLength);
    state_.match = net::match_under(state_.terms);
    state_.clock = Clock(state_.terms.time);
    state_.offers.made.clear();
    state_.has_clock_started = false;
}

void Room::advance() {
    ++state_.step;
    changed_ = clock_read_;
}

bool Room::seat(Player player, const std::string& digest, const std::string& name, Uptime now) {
    if (state_.seats[player]) return false;
    state_.seats[player] = net::Occupant{name};
    digests_[player] = digest;
    clock_read_ = now;
    advance();
    return true;
}

void Room::set_company(PerPlayer<bool> present, int spectators) {
    for (const Player player : kPlayers) {
        if (auto& seat = state_.seats[player]) seat->is_present = present[player];
    }
    state_.spectators = spectators;
    if (present[Player::First] && present[Player::Second] && !state_.match.history().empty())
        state_.has_clock_started = true;
}

bool Room::run_clock(Uptime now) {
    const Milliseconds elapsed = now - std::exchange(clock_read_, now);
    if (!state_.clock_runs()) return false;
    state_.clock.spend(state_.match, elapsed);
    if (!state_.clock.has_run_out(state_.match)) return false;
    state_.match.apply(state_.match.on_turn(), action::RunOutOfTime{});
    state_.offers.open.reset();
    advance();
    return true;
}

std::optional<Failure> Room::obey(Player player, const net::request::Act& act) {
    const auto action = action_named(act.action, state_.terms.size);
    if (!action) return Failure{net::Fault::Malformed, "the action is not known"};
    if (!state_.is_full()) return Failure::of(Refusal::NotAllowedNow);
    const Match before = state_.match;
    if (const auto refusal = state_.match.apply(player, *action)) return Failure::of(*refusal);
    state_.clock.follow(before, state_.match);
    state_.offers.follow_action(player, state_.match);
    advance();
    return std::nullopt;
}

std::optional<Failure> Room::obey(Player player, net::request::Propose propose) {
    const Proposal proposal{propose.kind, player};
    if (!state_.allows(proposal)) return Failure::of(Refusal::NotAllowedNow);
    state_.offers = state_.standing_offers();
    if (const auto agreed = state_.offers.make(proposal)) carry_out(*agreed);
    advance();
    return std::nullopt;
}

std::optional<Failure> Room::obey(Player player, net::request::Answer answer) {
    const auto proposal = state_.offers.open;
    if (!proposal || (answer.accepts && proposal->by == player)) return Failure::of(Refusal::NotAllowedNow);
    state_.offers.open.reset();
    if (answer.accepts) carry_out(*proposal);
    advance();
    return std::nullopt;
}

void Room::carry_out(Proposal proposal) {
    switch (proposal.kind) {
        case OfferKind::Draw: state_.match.declare({std::nullopt, Ending::Agreement}); break;
        case OfferKind::Undo: take_back(proposal.by); break;
        case OfferKind::Rematch:
            // Whoever has left would lose on time.
            if (state_.is_present(proposal.by)) rematch();
            break;
    }
}

std::optional<Failure> Room::obey(Player /*player*/, net::request::Withdraw /*withdraw*/) {
    if (state_.is_full()) return Failure::of(Refusal::NotAllowedNow);
    changed_ = clock_read_ - kInvitationLife;  // So it expires at the next tick.
    return std::nullopt;
}

/// Their last action, and all that followed it.
void Room::take_back(Player player) {
    std::vector<Event> kept = state_.match.history();
    while (kept.back().player != player) kept.pop_back();
    kept.pop_back();
    const Match before = std::exchange(state_.match, net::match_under(state_.terms));
    for (const Event& event : kept) state_.match.apply(event.player, event.action);
    state_.clock.follow(before, state_.match);
    if (kept.empty()) state_.has_clock_started = false;
    state_.offers.made.clear();
}

void Room::rematch() {
    const Series score = state_.series().after(state_.match);
    for (const Player player : kPlayers) state_.seats[player].value().half_points = score.half_points[player];
    std::swap(state_.seats[Player::First], state_.seats[Player::Second]);
    std::swap(digests_[Player::First], digests_[Player::Second]);
    ++state_.round;
    begin_game();
}

}  // namespace gomoku::server
