#pragma once

#include <set>
#include <string>
#include <vector>

#include <nlohmann/json_fwd.hpp>

#include "gomoku/net/invitation.hpp"
#include "gomoku/rules/options.hpp"

namespace gomoku::net {

/// What holds a seat. It is shown to the server that it was made for, and no other.
struct Ticket {
    Invitation room;
    std::string token;
    /// The server is the one inside this game.
    bool is_hosted = false;
    /// The id of the unfinished game there, if any. Opening that game leads back to the room.
    std::string game{};

    enum class Standing : std::uint8_t { Unknown, Invited, Playing, Over };

    // As the room was last seen.
    Standing standing = Standing::Unknown;
    Player seat = Player::First;
    std::string friend_name{};
    /// The ids of the games that have ended there. Their Rematch leads back to the room.
    std::set<std::string> finished_games{};

    friend bool operator==(const Ticket&, const Ticket&) = default;
};

/// What is kept for playing friends: the last choices, and the seats.
struct Friends {
    static constexpr int kVersion = 1;
    static constexpr std::size_t kMostTickets = 100;

    std::string name;
    /// As typed.
    std::string server;
    bool uses_server = false;
    Options terms;
    bool begins = true;
    /// The newest first.
    std::vector<Ticket> tickets;

    const Ticket* ticket_to(const Invitation& room) const;
    const Ticket* ticket_for(const std::string& game) const;
    void keep(Ticket ticket);
    void forget(const Invitation& room);
};

void to_json(nlohmann::json& out, const Friends& friends);
void from_json(const nlohmann::json& in, Friends& friends);

}  // namespace gomoku::net
