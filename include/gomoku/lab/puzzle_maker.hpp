#pragma once

#include <filesystem>
#include <ostream>

namespace gomoku::lab {

/// Adds puzzles to the collection in `file`, or to a new one, until it has `percent` of the usual number of
/// each kind or `most_games` have been played. Each comes from its own game between two levels, begun on an
/// empty board, and is proved by the solver. The file is rewritten after each find, easiest first, so the
/// work resumes when run again.
void extend_puzzles(const std::filesystem::path& file, int percent, int most_games, int threads,
                    std::ostream& log);

/// Rates the puzzles in `file` again, since a rating depends on the weights. Throws Error.
void rate_puzzles(const std::filesystem::path& file, int threads);

}  // namespace gomoku::lab
