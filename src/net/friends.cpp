#include "gomoku/net/friends.hpp"

#include "gomoku/base/error.hpp"
#include "gomoku/base/text.hpp"
#include "gomoku/net/codes.hpp"
#include "gomoku/net/room_state.hpp"
#include "gomoku/storage/json.hpp"
#include "keys.hpp"

namespace gomoku::net {

namespace {

constexpr Keys<Ticket::Standing, 4> kStandingKeys{{"unknown", "invited", "playing", "over"}};

}  // namespace

const Ticket* Friends::ticket_to(const Invitation& room) const {
    const auto ticket =
        std::find_if(tickets.begin(), tickets.end(), [&](const Ticket& each) { return each.room == room; });
    return ticket == tickets.end() ? nullptr : &*ticket;
}

const Ticket* Friends::ticket_for(const std::string& game) const {
    if (game.empty()) return nullptr;  // As a ticket has it once its game is over.
    const auto ticket =
        std::find_if(tickets.begin(), tickets.end(), [&](const Ticket& each) { return each.game == game; });
    return ticket == tickets.end() ? nullptr : &*ticket;
}

void Friends::keep(Ticket ticket) {
    forget(ticket.room);
    tickets.insert(tickets.begin(), std::move(ticket));
    if (tickets.size() > kMostTickets) tickets.pop_back();
}

void Friends::forget(const Invitation& room) {
    std::erase_if(tickets, [&](const Ticket& each) { return each.room == room; });
}

void to_json(nlohmann::json& out, const Friends& friends) {
    out = {{"name", friends.name},
           {"server", friends.server},
           {"uses_server", friends.uses_server},
           {"terms", terms_json(friends.terms)},
           {"begins", friends.begins},
           {"tickets", nlohmann::json::array()}};
    for (const Ticket& ticket : friends.tickets)
        out["tickets"].push_back({{"link", ticket.room.link()},
                                  {"token", ticket.token},
                                  {"hosted", ticket.is_hosted},
                                  {"game", ticket.game},
                                  {"standing", kStandingKeys.of(ticket.standing)},
                                  {"seat", kPlayerKeys.of(ticket.seat)},
                                  {"friend", ticket.friend_name},
                                  {"finished_games", ticket.finished_games}});
}

void from_json(const nlohmann::json& in, Friends& friends) {
    friends.name = in.value("name", "");
    friends.server = in.value("server", "");
    friends.uses_server = in.value("uses_server", false);
    friends.terms = terms_in(in.value("terms", nlohmann::json::object()));
    friends.begins = in.value("begins", true);
    for (const nlohmann::json& each : in.value("tickets", nlohmann::json::array())) {
        Ticket ticket{Invitation::from(each.at("link").get<std::string>(), {}, {}),
                      each.at("token").get<std::string>(),
                      each.value("hosted", false),
                      each.value("game", ""),
                      kStandingKeys.in(each.value("standing", "unknown")),
                      kPlayerKeys.in(each.value("seat", "first")),
                      each.value("friend", ""),
                      each.value("finished_games", std::set<std::string>())};
        ticket.is_hosted = ticket.is_hosted &&
                           to_integers(ticket.room.server.host, ".").value_or(std::vector<int>()).size() == 4;
        friends.tickets.push_back(std::move(ticket));
    }
}

}  // namespace gomoku::net
