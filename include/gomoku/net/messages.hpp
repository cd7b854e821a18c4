#pragma once

#include <variant>

#include "gomoku/net/room_state.hpp"

// docs/protocol.md describes these as JSON.

namespace gomoku::net {

inline constexpr int kProtocolVersion = 1;
/// In bytes.
inline constexpr std::size_t kLongestRequest = 1'024;
inline constexpr std::size_t kLongestReply = 65'536;
inline constexpr int kDeepestNesting = 4;
/// In characters.
inline constexpr std::size_t kLongestName = 24;

/// Trimmed, and with no control character. Throws Error, with a sentence, if it is too long.
std::string checked_name(std::string_view name);

namespace request {

/// The first on each connection.
struct Enter {
    enum class Way : std::uint8_t { Create, Join, Watch };

    Way way;
    /// The client makes it, so that a seat is not lost with the reply. None to watch.
    std::string token{};
    std::string name{};
    // To create.
    Options terms{};
    Player seat = Player::First;
};
struct Act {
    std::int64_t step;
    std::string action;
};
struct Propose {
    std::int64_t step;
    OfferKind kind;
};
/// The proposer's own "no" withdraws it.
struct Answer {
    std::int64_t step;
    bool accepts;
};
/// Closes a room that still has a free seat.
struct Withdraw {
    std::int64_t step;
};
struct Ping {};

}  // namespace request

using Request = std::variant<request::Enter, request::Act, request::Propose, request::Answer,
                             request::Withdraw, request::Ping>;

enum class Fault : std::uint8_t {
    Refused,
    Stale,
    NoSeat,
    // The server hangs up after each of the rest.
    Malformed,
    Version,
    Flood,
    NoRoom,
    CodeTaken,
    SlowDown,
    Full,
};

namespace reply {

struct State {
    RoomState room;
    std::optional<Player> you;
};
struct Failure {
    Fault fault;
    /// For whoever writes a client, in English.
    std::string detail{};

    static Failure of(Refusal refusal);
    bool is_final() const { return fault >= Fault::Malformed; }
};
struct Pong {};

}  // namespace reply

using Reply = std::variant<reply::State, reply::Failure, reply::Pong>;

std::string text_of(const Request& request);
std::string text_of(const reply::Failure& failure);
std::string text_of(reply::Pong pong);
/// `room` is the JSON of a RoomState, which all in the room share.
std::string state_text(std::string_view room, std::optional<Player> you);

/// What is wrong with it, if anything.
std::variant<Request, reply::Failure> read_request(std::string_view text);
/// Nothing for a type that a later server has added. What cannot be read counts as a Failure.
std::optional<Reply> read_reply(std::string_view text);

}  // namespace gomoku::net
