#pragma once

#include <map>

#include "gomoku/study/collection.hpp"

namespace gomoku::study {

/// What one player decided in one position of an opening, and how often.
struct Habits {
    std::size_t swapped = 0;
    std::size_t kept = 0;
    std::size_t deferred = 0;
    /// By the number of fifth moves.
    std::map<int, std::size_t> declared{};
    /// In that position's points.
    std::map<Point, std::size_t> offered{};
};

/// In the last few hundred of the `games`, which all reached `position`.
Habits habits_of(const Collection& collection, const std::vector<std::size_t>& games,
                 const std::string& player, const Game& position);

}  // namespace gomoku::study
