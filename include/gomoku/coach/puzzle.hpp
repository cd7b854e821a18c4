#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "gomoku/coach/motif.hpp"
#include "gomoku/rules/game.hpp"

namespace gomoku::coach {

struct Puzzle {
    enum class Goal : std::uint8_t {
        Win,
        Defend,
        Improve,  ///< Any move about as good as the best; for trying a reviewed move again.
    };

    static constexpr int kHardest = 5;

    Goal goal = Goal::Win;
    /// In moves of the attacker, the five included: the player's win, or the one to be stopped.
    int length = 0;
    int rating = 0;
    Game game{};
    std::optional<Motif> motif{};
    /// If given, a defence need only stop the wins that take at most this many moves.
    std::optional<int> horizon{};
    /// A move and the win against it, which begins too quietly for the solver. It is not stored.
    std::vector<Point> refuted{};

    /// Names the position, so that progress survives changes to the rest.
    std::string id() const;
    /// "Black wins in 3" or "White must defend".
    std::string task() const;
    /// From 1 to kHardest.
    int difficulty() const;

    template <class Archive>
    void serialize(Archive& archive) {
        archive(goal, length, rating, game, motif, horizon, refuted);
    }
};

/// `goal length rating rule size mover black-stones white-stones [motif [horizon]]`, on one line.
std::string to_line(const Puzzle& puzzle);
/// Throws Error.
Puzzle puzzle_from(std::string_view line);
/// One from each line that is no `#` comment.
std::vector<Puzzle> puzzles_from(std::string_view text);

/// Those that there are built-in puzzles for.
inline constexpr std::array kPuzzleRules{Rule::Freestyle, Rule::Standard, Rule::Renju};

/// The puzzles built into the program.
const std::vector<Puzzle>& built_in_puzzles();
/// The contents of assets/puzzles.txt; the build generates the definition.
std::string_view built_in_puzzle_text();

/// Which puzzles the player wants. What is not given may be anything.
struct PuzzleFilter {
    std::optional<Motif> motif{};
    std::optional<Rule> rule = Rule::Freestyle;
    std::optional<int> difficulty{};

    bool admits(const Puzzle& puzzle) const;
    /// How many built-in puzzles it admits.
    std::size_t count() const;
};

/// A first guess at the rating of seeing a win of this kind that takes `length` moves.
int rating_for(Motif combination, int length);

}  // namespace gomoku::coach
