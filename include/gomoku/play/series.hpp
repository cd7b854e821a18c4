#pragma once

#include <string>

#include "gomoku/play/game_state.hpp"

namespace gomoku::play {

/// The running score of games in a row between the same two players, by their roles in the present game.
struct Series {
    /// From the earlier games: 2 for a win and 1 for a draw.
    PerPlayer<int> half_points{};
    /// Whoever began the series now goes second.
    bool is_swapped = false;
    /// The present game's id, so that the series goes on when that game does.
    std::string game{};

    bool has_begun() const { return half_points != PerPlayer<int>{}; }
    /// With the result of `game`, if it has one.
    Series after(const GameState& game) const;
    /// "0", "½", "2½".
    std::string score_of(Player player) const;
    /// For one of two humans who gave no name. "Player 2" stays that on going first, or the score would seem
    /// to change hands.
    std::string usual_name(Player player) const;
};

struct NextGame {
    GameState state;
    Series series;
};

/// From the start, with the same players in the same roles.
NextGame restart(const GameState& game, const Series& series);

/// The same, but two humans or two computers take turns to begin. A lone human keeps the role they chose.
NextGame rematch(const GameState& game, const Series& series);

}  // namespace gomoku::play
