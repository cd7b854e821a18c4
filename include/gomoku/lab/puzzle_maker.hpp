#pragma once

#include <filesystem>
#include <ostream>

namespace gomoku::lab {

/// How many puzzles a collection should hold of each length.
struct PuzzleQuota {
    int wins = 36;
    int defences = 20;
};

/// Adds puzzles to the collection in `file`, or to a new one, until the quota is met. Each comes from a fresh
/// self-play game and is proved by the solver. None is ever dropped, since players' progress names them. The
/// file is rewritten after each find, easiest first, so the work resumes when run again.
void extend_puzzles(const std::filesystem::path& file, const PuzzleQuota& quota, int threads,
                    std::ostream& log);

}  // namespace gomoku::lab
