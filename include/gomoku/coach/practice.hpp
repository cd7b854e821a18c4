#pragma once

#include <optional>
#include <set>
#include <string>

#include "gomoku/coach/progress.hpp"

namespace gomoku::coach {

/// Which puzzles the player wants. What is not given may be anything.
struct PuzzleFilter {
    std::optional<Motif> motif{};
    std::optional<Rule> rule = Rule::Freestyle;
    std::optional<int> difficulty{};

    bool admits(const Puzzle& puzzle) const;
    /// How many built-in puzzles it admits.
    std::size_t count() const;
};

/// The puzzles that train a motif, under freestyle if it has enough of them.
PuzzleFilter training_for(Motif motif);

/// The failed puzzles whose day has come, those from the player's own games first.
std::vector<Puzzle> due_puzzles(const Progress& progress, Day today);

/// A due puzzle if the filter admits one, then the untried puzzle nearest the player's rating, then any
/// other. The ids in `seen` come last of all. Nothing if the filter admits none.
std::optional<Puzzle> next_puzzle(const Progress& progress, const PuzzleFilter& filter, Day today,
                                  const std::multiset<std::string>& seen = {});

/// The same for everyone: a freestyle win of middling difficulty.
const Puzzle& puzzle_of_the_day(Day day);

}  // namespace gomoku::coach
