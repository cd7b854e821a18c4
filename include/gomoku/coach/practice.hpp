#pragma once

#include <optional>
#include <set>
#include <string>

#include "gomoku/coach/progress.hpp"

namespace gomoku::coach {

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
