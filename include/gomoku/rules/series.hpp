#pragma once

#include <string>

#include "gomoku/rules/match.hpp"

namespace gomoku {

/// The running score of games in a row between the same two players, by their roles in the present game.
struct Series {
    /// From the earlier games: 2 for a win and 1 for a draw.
    PerPlayer<int> half_points{};
    /// Whoever began the series now goes second.
    bool is_swapped = false;

    bool has_begun() const { return half_points != PerPlayer<int>{}; }
    /// With the result of `match`, if it has one.
    Series after(const Match& match) const;
    /// For a game in which the other player goes first.
    Series swapped() const {
        return {{{half_points[Player::Second], half_points[Player::First]}}, !is_swapped};
    }
    /// "0", "½", "2½".
    std::string score_of(Player player) const;
    /// For one of two humans who gave no name. "Player 2" stays that on going first, or the score would seem
    /// to change hands.
    std::string usual_name(Player player) const;
};

}  // namespace gomoku
