#pragma once

#include <optional>
#include <span>

#include "gomoku/net/address.hpp"

namespace gomoku::net {

/// At the end of a link, it leads straight to watching.
inline constexpr std::string_view kToWatch = "&watch";

/// A game that hosts takes the first free port of this many, from the usual one on.
inline constexpr std::uint16_t kHostingPorts = 16;

/// All that leads to a room.
struct Invitation {
    Address server;
    std::string code;

    /// From a link or a code. A room's own code needs `server`, as typed, and a code for the local network
    /// needs `own_address`. Throws Error with a sentence.
    static Invitation from(std::string_view typed, std::string_view server,
                           std::optional<std::uint32_t> own_address);
    /// Whether `from` would look at `server`.
    static bool needs_server(std::string_view typed);

    /// To the server's own page, unless another is given.
    std::string link(std::string_view page = {}) const;
    /// "K7M-2QX"
    std::string short_code() const;
    /// "K7M2Q-X01M4", which also holds the port and the last two bytes of a hosting game's address.
    std::string local_code() const;

    friend bool operator==(const Invitation&, const Invitation&) = default;
};

/// The likeliest of a machine's addresses to be on the network of a home or a club. Never a public one.
std::optional<std::uint32_t> local_address(std::span<const std::uint32_t> addresses);

}  // namespace gomoku::net
