#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include <nlohmann/json_fwd.hpp>

#include "gomoku/play/referee.hpp"

namespace gomoku::net {

/// What needs both players' consent. Unlike a draw offer at one board it holds nobody up, or a player could
/// win on time by not answering.
enum class OfferKind : std::uint8_t { Draw, Undo, Rematch };

struct Proposal {
    OfferKind kind;
    Player by;

    friend bool operator==(const Proposal&, const Proposal&) = default;
};

struct Occupant {
    std::string name;
    bool is_present = false;
    /// From the room's earlier games: 2 for a win and 1 for a draw.
    int half_points = 0;
};

/// All that everyone in a room may know.
struct RoomState {
    std::string code;
    /// Eight hexadecimal digits, new for each game.
    std::string game;
    /// Grows with each change but in who is present. A request names the step that it is meant for.
    std::int64_t step = 0;
    /// The games before this one.
    int round = 0;
    play::Options terms{};
    Match match{};
    Clock clock{};
    PerPlayer<std::optional<Occupant>> seats{};
    std::optional<Proposal> proposal{};
    /// Those made since the last action, which cannot be made again.
    std::vector<Proposal> proposed{};
    int spectators = 0;
    /// Once there is a stone and both players are there to see it.
    bool has_clock_started = false;

    bool is_full() const { return seats[Player::First] && seats[Player::Second]; }
    bool is_present(Player player) const { return seats[player] && seats[player]->is_present; }
    bool clock_runs() const { return has_clock_started && clock.runs_in(match); }
    /// Whether the other player has proposed the same, so that proposing it is agreeing.
    bool is_mutual(Proposal wanted) const {
        return proposal == Proposal{wanted.kind, opponent(wanted.by)} && !has_lapsed();
    }
    /// A rematch needs its proposer there. Without them, the other's proposal takes its place.
    bool has_lapsed() const {
        return proposal && proposal->kind == OfferKind::Rematch && !is_present(proposal->by);
    }
    bool allows(Proposal wanted) const;
    play::Ruling ruling() const;
};

/// An empty board under these terms.
Match match_under(const play::Options& terms);

nlohmann::json terms_json(const play::Options& terms);
/// Throws Error or a json exception, as all readers below do.
play::Options terms_in(const nlohmann::json& in);

void to_json(nlohmann::json& out, const RoomState& state);
void from_json(const nlohmann::json& in, RoomState& state);

}  // namespace gomoku::net
