#include "gomoku/net/online.hpp"

#include "gomoku/base/translation.hpp"
#include "gomoku/net/codes.hpp"

namespace gomoku::net {

using Way = request::Enter::Way;

namespace {

std::string cannot_host(std::string_view cause) {
    return tr("This computer cannot host the game: {cause}.", {{"cause", cause}});
}

void note_room(const RoomState& room, Player you, Ticket& ticket) {
    using Standing = Ticket::Standing;
    const bool is_over = room.match.outcome().has_value();
    ticket.game = is_over ? "" : room.game;
    if (is_over) ticket.finished_games.insert(room.game);
    ticket.friend_name = room.seats[opponent(you)].value_or(Occupant()).name;
    ticket.standing = !room.is_full() ? Standing::Invited : is_over ? Standing::Over : Standing::Playing;
    ticket.seat = you;
}

}  // namespace

void Online::host_at(const Address& address) {
    if (host_ && hosted_at_ == address) return;
    host_.reset();
    try {
        storage::prepare(folders_.hosted());
        host_ = hooks.start_host(address, folders_.hosted());
        hosted_at_ = address;
    } catch (const PortInUse& error) {
        throw PortInUse(cannot_host(error.what()));
    } catch (const Error& error) {
        throw Error(cannot_host(error.what()));
    }
}

void Online::invite_here() {
    const auto own = hooks.own_address();
    if (!own) throw Error(tr("This computer is not on a local network."));
    for (Address address{.host = dotted(*own)}; !host_ || hosted_at_.host != address.host; ++address.port) {
        try {
            host_at(address);
        } catch (const PortInUse&) {
            if (address.port == kUsualPort + kHostingPorts - 1) throw;
        }
    }
    create({{hosted_at_, new_code()}, random_hexadecimal(kTokenLength), true});
}

void Online::invite_at(const Address& server) {
    create({{server, new_code()}, random_hexadecimal(kTokenLength)});
}

void Online::create(Ticket ticket) {
    enter(std::move(ticket), {.way = Way::Create,
                              .terms = friends->terms,
                              .seat = friends->begins ? Player::First : Player::Second});
}

void Online::offer_rematch(const Invitation& room) {
    return_to(room);
    wants_rematch_ = true;
}

void Online::return_to(const Invitation& room) {
    try {
        join(room);
    } catch (const Error& error) {
        // Another window may be hosting it, so the room is still tried.
        problems_.emplace_back(error.what());
        enter(*friends->ticket_to(room), {Way::Join});
    }
}

void Online::join(const Invitation& room) {
    const Ticket* held = friends->ticket_to(room);
    if (held != nullptr && held->is_hosted && hooks.start_host) host_at(room.server);
    enter(held != nullptr ? *held : Ticket{room, random_hexadecimal(kTokenLength)}, {Way::Join});
}

void Online::watch(const Invitation& room) {
    enter({room, {}}, {Way::Watch});
}

void Online::enter(Ticket ticket, request::Enter entry) {
    wants_rematch_ = false;
    entry.token = ticket.token;
    entry.name = checked_name(friends->name);
    is_ticket_new_ = friends->ticket_to(ticket.room) == nullptr;
    ticket_ = std::move(ticket);
    // Before the server hears of it, or a crash could leave a seat that nobody holds.
    if (entry.way == Way::Join) keep_ticket();
    client_ = connect_to(ticket_.room, std::move(entry));
}

std::unique_ptr<Client> Online::connect_to(const Invitation& room, request::Enter entry) const {
    const auto dial = [room, wake = hooks.wake] {
        return open_socket(room.server, room.server.target_of(room.code), wake);
    };
    return std::make_unique<Client>(dial, std::move(entry), room.server);
}

std::string Online::way_back() const {
    return client_ ? ticket_.room.link().append(ticket_.token.empty() ? kToWatch : "") : "";
}

void Online::forget_room() {
    friends.change([this](Friends& stored) { stored.forget(ticket_.room); });
    ticket_.token.clear();
}

std::optional<Invitation> Online::room_of_finished(const std::string& game) {
    friends.refresh();
    for (const Ticket& ticket : friends->tickets) {
        if (ticket.finished_games.contains(game)) return ticket.room;
    }
    return std::nullopt;
}

void Online::keep_ticket() {
    friends.change([this](Friends& stored) { stored.keep(ticket_); });
}

bool Online::update(Milliseconds elapsed) {
    if (const auto failure = host_ ? host_->failure() : std::nullopt) {
        problems_.push_back(cannot_host(*failure));
        host_.reset();
    }
    if (!client_ || !client_->update(elapsed)) return false;
    // A seat that was once held is kept even then, since the server may only have lost its way to the room.
    const bool is_mistyped =
        is_ticket_new_ && !client_->room() && client_->trouble() == Client::Trouble(Fault::NoRoom);
    const bool is_seatless = is_mistyped || (client_->is_connected() && !client_->local_player());
    if (is_seatless && !ticket_.token.empty()) {
        forget_room();
    } else if (client_->is_connected() && client_->local_player()) {
        const Ticket before = ticket_;
        note_room(client_->room().value(), client_->local_player().value(), ticket_);
        if (ticket_ != before) keep_ticket();
        if (wants_rematch_) client_->propose(OfferKind::Rematch);
        wants_rematch_ = false;
    }
    return true;
}

bool Online::is_running(const std::string& game) {
    // Another window may have taken the seat, or seen the end.
    if (const auto written = os::time_of(folders_.friends()); written != tickets_read_at_) {
        friends.refresh();
        tickets_read_at_ = written;
    }
    return friends->ticket_for(game) != nullptr;
}

void Online::follow(play::Opened& opened) {
    if (opened.referee) return;
    leave();
    if (opened.state.outcome() || !is_running(opened.state.resumption().id)) return;
    // An older save is played on as another game, which no ruling can touch.
    if (opened.recent.empty()) return opened.state.renew_id();
    return_to(
        Invitation(friends->ticket_for(opened.state.resumption().id)->room));  // Joining changes the list.
    opened.referee = client_;
}

}  // namespace gomoku::net
