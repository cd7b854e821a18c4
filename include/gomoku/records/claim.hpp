#pragma once

#include <cstdint>
#include <optional>
#include <string_view>

#include "gomoku/records/game_tree.hpp"

namespace gomoku::records {

/// The private property that keeps a Claim on its node.
inline constexpr std::string_view kClaimProperty = "XY";

/// What another program's database says of a position. Nothing here has checked it.
struct Claim {
    static constexpr std::uint8_t kUndecided = 0xFF;
    /// The score of a five on the board.
    static constexpr int kFiveScore = 30'000;

    /// 'w', 'l' or 'd' for the side that has just moved, or any other mark of its user's.
    std::uint8_t label = kUndecided;
    /// For the side to move.
    std::int16_t score = 0;
    /// Four times the search's depth, and in the last two bits whether the score is a bound.
    std::int16_t depth_and_bound = 0;

    bool says(std::uint8_t verdict) const { return label == verdict || label == verdict - 'a' + 'A'; }
    int depth() const { return depth_and_bound / 4; }
    /// How many more moves the winner needs, if it says so.
    std::optional<int> moves() const;

    friend bool operator==(const Claim&, const Claim&) = default;
};

std::optional<Claim> claim_at(const GameTree& tree, GameTree::Node node);
/// One that says nothing is not kept.
void set_claim(GameTree& tree, GameTree::Node node, const Claim& claim);

}  // namespace gomoku::records
