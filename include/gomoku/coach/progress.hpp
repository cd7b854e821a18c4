#pragma once

#include <chrono>
#include <map>
#include <set>
#include <string>
#include <vector>

#include <nlohmann/json_fwd.hpp>

#include "gomoku/coach/classwork.hpp"
#include "gomoku/coach/lessons.hpp"
#include "gomoku/coach/rating.hpp"
#include "gomoku/coach/schedule.hpp"
#include "gomoku/play/game_state.hpp"

namespace gomoku::coach {

/// "2026-12-25".
std::string date_text(Day day);

/// A rating's value after a result.
struct RatingPoint {
    Day day;
    int value = 0;

    friend bool operator==(const RatingPoint&, const RatingPoint&) = default;
};

std::vector<std::pair<Motif, int>> commonest_first(const std::map<Motif, int>& counts);

/// A move of a repertoire.
struct DrilledMove {
    Attempt attempt{};
    /// The names of the files that are known to have it.
    std::set<std::string> studies{};

    friend bool operator==(const DrilledMove&, const DrilledMove&) = default;
};

struct Tally {
    int won = 0;
    int drawn = 0;
    int lost = 0;

    friend bool operator==(const Tally&, const Tally&) = default;
};

/// What the player has achieved.
struct Progress {
    static constexpr int kVersion = 3;

    Rating game_rating;
    Rating puzzle_rating;
    /// Oldest first, from the value before the first result on.
    std::vector<RatingPoint> game_history;
    std::vector<RatingPoint> puzzle_history;
    /// The rated games, by level.
    std::map<int, Tally> scores;
    /// The ids of the latest games that can count no more, since they have counted or had help. Oldest first.
    std::vector<std::string> settled_games;
    /// By puzzle id, from the first attempt on.
    std::map<std::string, Attempt> attempts;
    /// The lessons of the player's own games.
    std::vector<Puzzle> own_puzzles;
    /// How often each motif was a lesson or a failed puzzle.
    std::map<Motif, int> misses;
    /// The keys of the course's pages that have been done.
    std::set<std::string> pages_done;
    /// By the position and the move.
    std::map<std::string, DrilledMove> drilled;
    Classwork classwork;

    /// Only the first attempt at a puzzle is, and none at one from the player's own game.
    bool is_rated(const Puzzle& puzzle) const;
    /// The puzzle rating as it would be after a rated attempt.
    Rating puzzle_rating_after(const Puzzle& puzzle, bool solved) const;
    void record_attempt(const Puzzle& puzzle, bool solved, Day today);
    /// Even one that is found at the first try returns, since it must be remembered.
    void record_drill(const std::string& card, const std::string& study, bool is_right, Day today);
    bool is_settled(const std::string& game) const;
    void settle(const std::string& game);
    /// `game` must be finished and rated. Returns false, and changes nothing, if it is settled.
    bool record_game(const play::GameState& game, Day today);
    /// Each counts once, however often its game is reviewed, and returns as a puzzle from tomorrow.
    void record_lessons(const Lessons& lessons, Day today);

    /// Adds what was done elsewhere. Of two ratings the one that rests on more results stays, and of two
    /// counts the higher, so that merging again changes nothing.
    void merge(const Progress& other);

    bool is_from_own_game(const Puzzle& puzzle) const;
    std::size_t solved_count() const;
    /// The most often missed first.
    std::vector<std::pair<Motif, int>> weaknesses() const { return commonest_first(misses); }
};

void to_json(nlohmann::json& out, const Progress& progress);
void from_json(const nlohmann::json& stored, Progress& progress);

}  // namespace gomoku::coach
