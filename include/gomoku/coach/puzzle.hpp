#pragma once

#include <stop_token>
#include <string>
#include <string_view>
#include <vector>

#include "gomoku/coach/reason.hpp"

namespace gomoku::coach {

struct Puzzle {
    enum class Goal : std::uint8_t {
        Win,
        Defend,
        Improve,  ///< Any move about as good as the best; for trying a reviewed move again.
    };

    Goal goal = Goal::Win;
    /// In moves of the attacker, the five included: the player's win, or the one to be stopped.
    int length = 0;
    int rating = 0;
    Game game{};

    /// Names the position, so that progress survives changes to the rest.
    std::string id() const;
    /// "Black wins in 3" or "White must defend".
    std::string task() const;
    /// From 1 to 5.
    int difficulty() const;
};

/// `goal length rating rule size mover black-stones white-stones`, on one line.
std::string to_line(const Puzzle& puzzle);
/// Throws Error.
Puzzle puzzle_from(std::string_view line);
/// One from each line that is no `#` comment.
std::vector<Puzzle> puzzles_from(std::string_view text);

/// The puzzles built into the program.
const std::vector<Puzzle>& built_in_puzzles();
/// The contents of assets/puzzles.txt; the build generates the definition.
std::string_view built_in_puzzle_text();

/// The answer to one move in a puzzle.
struct Response {
    enum class Kind : std::uint8_t { Wrong, GoOn, Solved };

    Kind kind = Kind::Wrong;
    /// The computer's move, if the puzzle goes on.
    Move reply{};
    /// For a wrong move that loses by force.
    Reason reason{};
};

/// Judges the legal `move` in `game`. Any move that still reaches the goal is right.
Response respond(Puzzle::Goal goal, const Game& game, Point move, const std::stop_token& stop = {});

/// A move that reaches the goal.
Move right_move(Puzzle::Goal goal, const Game& game, const std::stop_token& stop = {});

/// A first guess at the rating of a win that takes `length` moves.
int rating_for_length(int length);

}  // namespace gomoku::coach
