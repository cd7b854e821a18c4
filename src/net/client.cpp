#include "gomoku/net/client.hpp"

#include <algorithm>

#include "gomoku/base/translation.hpp"
#include "gomoku/rules/action_names.hpp"

namespace gomoku::net {

namespace {

constexpr Milliseconds kPingAfter{4'000};
constexpr Milliseconds kHangUpAfter{10'000};
constexpr Milliseconds kSlowRequest{700};

Milliseconds pause_after(int failures) {
    return Milliseconds(100) * (1 << std::min(failures, 5));
}

std::string words_for(Break cause, const Argument& server) {
    switch (cause) {
        case Break::UnknownHost:
            return tr("{server} cannot be found. Check the address and your connection.", {server});
        case Break::NoAnswer:
            return tr("{server} does not answer. Check the address and your connection.", {server});
        case Break::BadCertificate: return tr("{server} has a certificate that cannot be trusted.", {server});
        case Break::NotAServer: return tr("{server} answers, but not as a Gomoku server.", {server});
        case Break::Lost: break;
    }
    return tr("The connection to {server} was lost.", {server});
}

std::string words_for(Fault fault, const Argument& server) {
    switch (fault) {
        case Fault::NoRoom:
            return tr("There is no such room. The code may be mistyped, or the room has expired.");
        case Fault::Version: return tr("{server} runs another version of the game.", {server});
        case Fault::Flood:
        case Fault::SlowDown: return tr("There have been too many attempts from this network. Please wait.");
        case Fault::CodeTaken:
        case Fault::Full: return tr("{server} has no place for you just now.", {server});
        case Fault::Refused:
        case Fault::Stale:
        case Fault::NoSeat:
        case Fault::Malformed: break;
    }
    return words_for(Break::NotAServer, server);
}

}  // namespace

std::string words_for(Client::Trouble trouble, const Address& server) {
    return std::visit([&](auto kind) { return words_for(kind, Argument("server", server.authority())); },
                      trouble);
}

Client::Client(Dial dial, request::Enter entry, Address server)
    : dial_(std::move(dial)), entry_(std::move(entry)), server_(std::move(server)) {
    connect();
}

void Client::connect() {
    socket_ = dial_();
    socket_->send(text_of(entry_));
    silence_ = {};
    has_pinged_ = false;
}

void Client::hang_up(Trouble trouble) {
    socket_.reset();
    is_connected_ = false;
    trouble_ = trouble;
    silence_ = {};
    ++failures_;
}

bool Client::update(Milliseconds elapsed) {
    if (has_given_up_) return false;
    const bool was_slow = is_sending_slowly();
    pending_for_ += elapsed;
    silence_ += elapsed;
    if (!socket_) {
        if (silence_ >= pause_after(failures_)) connect();
        return false;
    }
    if (listen()) return true;
    if (is_connected_ && !has_pinged_ && silence_ >= kPingAfter) {
        socket_->send(text_of(request::Ping{}));
        has_pinged_ = true;
        silence_ = kPingAfter;  // A machine that has slept still waits for the answer.
    }
    if (silence_ < kHangUpAfter) return was_slow != is_sending_slowly();
    hang_up(is_connected_ ? Break::Lost : Break::NoAnswer);
    return true;
}

Milliseconds Client::next_update() const {
    if (has_given_up_) return Milliseconds::max();
    const Milliseconds due = !socket_                        ? pause_after(failures_)
                             : is_connected_ && !has_pinged_ ? kPingAfter
                                                             : kHangUpAfter;
    return pending_ && !is_sending_slowly() ? std::min(due - silence_, kSlowRequest - pending_for_)
                                            : due - silence_;
}

/// Returns whether it heard more than a pong.
bool Client::listen() {
    bool has_news = false;
    while (const auto text = socket_ ? socket_->receive() : std::nullopt) {
        silence_ = {};
        has_pinged_ = false;
        auto reply = read_reply(*text).value_or(reply::Pong{});
        has_news = has_news || !std::holds_alternative<reply::Pong>(reply);
        if (auto* state = std::get_if<reply::State>(&reply)) hear(std::move(*state));
        if (const auto* failure = std::get_if<reply::Failure>(&reply)) hear(*failure);
    }
    const auto ending = socket_ ? socket_->ending() : std::nullopt;
    if (ending) hang_up(*ending);
    return has_news || ending;
}

void Client::hear(reply::State state) {
    // An older server passes over a kind of clock that it does not know.
    if (entry_.way == request::Enter::Way::Create && state.room.terms.time != entry_.terms.time)
        return hear(reply::Failure{Fault::Version});
    const bool is_new_step = room_ && room_->step != state.room.step;
    if (is_new_step) note_news(state.room);
    const auto* proposal = pending_ ? std::get_if<request::Propose>(&*pending_) : nullptr;
    if (proposal != nullptr && state.room.game == room_->game &&
        state.room.standing_offers().is_mutual({proposal->kind, you_.value()})) {
        pending_ = request::Answer{state.room.step, true};  // The two crossed on the way.
    } else if (is_new_step && !is_still_wanted(state.room)) {
        pending_.reset();
    }
    const bool must_repeat = pending_ && (is_new_step || !is_connected_);
    room_ = std::move(state.room);
    you_ = state.you;
    has_ruling_ = is_connected_ = true;
    trouble_.reset();
    failures_ = 0;
    // A room that has expired is not to be made again.
    if (entry_.way == request::Enter::Way::Create) entry_.way = request::Enter::Way::Join;
    if (!must_repeat) return;
    if (auto* act = std::get_if<request::Act>(&*pending_)) act->step = room_->step;
    socket_->send(text_of(*pending_));
}

void Client::hear(const reply::Failure& failure) {
    if (failure.is_final()) {
        hang_up(failure.fault);
        has_given_up_ =
            failure.fault != Fault::Flood && failure.fault != Fault::SlowDown && failure.fault != Fault::Full;
    } else if (failure.fault != Fault::Stale) {
        pending_.reset();
    }
}

void Client::note_news(const RoomState& next) {
    if (next.game != room_->game) return;
    const auto actions = [](const RoomState& room) { return room.match.history().size(); };
    if (actions(next) < actions(*room_)) {
        follows_undo_ =
            room_->offers.open && room_->offers.open->kind == OfferKind::Undo && next.step > room_->step;
        if (follows_undo_) news_ = play::OfferNews::TakenBack;
    } else if (room_->offers.open && room_->offers.open->by == you_ && !next.offers.open && !pending_ &&
               next.match.outcome() == room_->match.outcome()) {
        news_ = play::OfferNews::Declined;
    }
}

/// An action that was overtaken by a mere proposal is, and a resignation is whatever overtook it.
bool Client::is_still_wanted(const RoomState& next) const {
    const auto action = action_under_way();
    return action && next.game == room_->game && !next.match.outcome() &&
           (std::holds_alternative<action::Resign>(*action) ||
            next.match.history().size() == room_->match.history().size());
}

void Client::send(Request request) {
    pending_ = std::move(request);
    pending_for_ = {};
    if (is_connected_) socket_->send(text_of(*pending_));
}

bool Client::is_sending_slowly() const {
    return pending_ && pending_for_ >= kSlowRequest;
}

std::optional<Action> Client::action_under_way() const {
    const auto* act = pending_ ? std::get_if<request::Act>(&*pending_) : nullptr;
    return act != nullptr ? action_named(act->action, room_->terms.size) : std::nullopt;
}

play::ConnectionState Client::connection() const {
    play::ConnectionState state{.is_up = is_connected_,
                                .has_given_up = has_given_up_,
                                .is_game_gone = trouble_ == Trouble(Fault::NoRoom),
                                .is_sending = pending_.has_value(),
                                .is_slow = is_sending_slowly(),
                                .action_under_way = action_under_way()};
    // The address has worked before, so there is no use in asking to check it.
    const bool is_silent = trouble_ == Trouble(Break::NoAnswer) || trouble_ == Trouble(Break::UnknownHost);
    if (trouble_) state.trouble = words_for(is_silent ? Break::Lost : *trouble_, server_);
    if (!is_connected_) return state;
    for (const Player player : kPlayers) state.is_away[player] = !room_->is_present(player);
    state.spectators = room_->spectators;
    return state;
}

bool Client::may_propose(OfferKind kind) const {
    return is_connected_ && you_ && room_->allows({kind, *you_});
}

void Client::propose(OfferKind kind) {
    if (pending_ || !may_propose(kind)) return;
    if (room_->standing_offers().is_mutual({kind, you_.value()})) return answer(true);
    send(request::Propose{room_->step, kind});
}

void Client::answer(bool accepts) {
    if (!pending_ && you_ && room_->offers.open) send(request::Answer{room_->step, accepts});
}

void Client::withdraw() {
    if (!pending_ && you_) send(request::Withdraw{room_->step});
}

void Client::submit(const Action& action) {
    if (you_ && (!pending_ || std::holds_alternative<action::Resign>(action)))
        send(request::Act{room_->step, name_of(action, room_->terms.size)});
}

std::optional<play::Ruling> Client::take_ruling() {
    if (!has_ruling_) return std::nullopt;
    has_ruling_ = false;
    play::Ruling ruling = room_->ruling();
    ruling.follows_undo = follows_undo_;
    follows_undo_ = false;
    return ruling;
}

}  // namespace gomoku::net
