#pragma once

#include <chrono>
#include <optional>

namespace gomoku::coach {

using Day = std::chrono::sys_days;

/// How a puzzle, or a move of a repertoire, stands with the player.
struct Attempt {
    /// It has been done with neither a hint nor a wrong move.
    bool solved = false;
    /// When it returns; nothing once it has been learnt.
    std::optional<Day> due{};
    /// How often it has been solved on its return since it was last failed.
    int streak = 0;

    bool is_due(Day today) const { return due && *due <= today; }
    /// Until then its answer is still in mind, so to find it proves nothing.
    bool is_waiting(Day today) const { return due && *due > today; }
    /// What was failed returns the next day, and then at growing intervals while it is solved when it is due.
    void record(bool is_solved, Day today);

    friend bool operator==(const Attempt&, const Attempt&) = default;
};

}  // namespace gomoku::coach
