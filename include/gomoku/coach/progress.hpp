#pragma once

#include <map>
#include <string>
#include <vector>

#include <nlohmann/json_fwd.hpp>

#include "gomoku/coach/puzzle.hpp"
#include "gomoku/coach/rating.hpp"
#include "gomoku/coach/review.hpp"
#include "gomoku/play/game_state.hpp"

namespace gomoku::coach {

/// What the player has achieved.
struct Progress {
    static constexpr int kVersion = 1;

    Rating game_rating;
    Rating puzzle_rating;
    /// By puzzle id: whether it has been solved. A puzzle is listed from its first attempt on.
    std::map<std::string, bool> attempts;
    /// Wins that the player missed in their own games.
    std::vector<Puzzle> missed;

    /// Only a puzzle's first attempt is rated.
    void record_attempt(const Puzzle& puzzle, bool solved);
    /// `game` must be finished and rated.
    void record_game(const play::GameState& game);
    /// Queues the wins that the humans in a reviewed game missed.
    void record_review(const Game& game, const Review& review, const PerColour<play::Seat>& seats);

    /// The player's own missed wins come first, then the untried puzzle nearest their rating, then failed
    /// ones. `skipped` ids come last of all.
    const Puzzle& next_puzzle(const std::vector<std::string>& skipped) const;
    bool is_from_own_game(const Puzzle& puzzle) const;
    std::size_t solved_count() const;
};

void to_json(nlohmann::json& out, const Progress& progress);
void from_json(const nlohmann::json& in, Progress& progress);

}  // namespace gomoku::coach
