#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include <nlohmann/json_fwd.hpp>

#include "gomoku/play/referee.hpp"

namespace gomoku::net {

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
    Options terms{};
    Match match{};
    Clock clock{};
    PerPlayer<std::optional<Occupant>> seats{};
    Offers offers{};
    int spectators = 0;
    /// Once there is a stone and both players are there to see it.
    bool has_clock_started = false;

    bool is_full() const { return seats[Player::First] && seats[Player::Second]; }
    bool is_present(Player player) const { return seats[player] && seats[player]->is_present; }
    bool clock_runs() const { return has_clock_started && clock.runs_in(match); }
    /// Without a rematch whose proposer has left, so that the other's can take its place.
    Offers standing_offers() const;
    bool allows(Proposal wanted) const { return is_full() && standing_offers().allows(match, wanted); }
    Series series() const;
    play::Ruling ruling() const;
};

/// An empty board under these terms.
Match match_under(const Options& terms);

nlohmann::json terms_json(const Options& terms);
/// Throws Error or a json exception, as all readers below do.
Options terms_in(const nlohmann::json& in);

void to_json(nlohmann::json& out, const RoomState& state);
void from_json(const nlohmann::json& in, RoomState& state);

}  // namespace gomoku::net
