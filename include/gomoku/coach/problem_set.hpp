#pragma once

#include "gomoku/base/random.hpp"
#include "gomoku/coach/puzzle.hpp"

namespace gomoku::coach {

/// Numbered problems for a class. It holds no answers, since the solver judges each move.
struct ProblemSet {
    static constexpr std::size_t kMostProblems = 120;
    /// In characters, of a title or a pupil's name.
    static constexpr std::size_t kLongestName = 40;

    std::string title{};
    /// Wins and defences. The length is 0 where no answer is known.
    std::vector<Puzzle> problems{};

    std::optional<std::size_t> place_of(const Game& position) const;
    /// Unless it has that position already. Returns its place. Throws Error past the limit.
    std::size_t add(const Puzzle& puzzle);
    /// The built-in puzzles that it lacks.
    std::vector<const Puzzle*> puzzles_for(const PuzzleFilter& filter) const;
    /// Up to `count` of those, the easiest first. Throws Error past the limit.
    void draw(const PuzzleFilter& filter, std::size_t count, Random& random);
    /// Whether it has problems, and each has an answer.
    bool is_ready() const;
    /// The title, or words in its place.
    std::string label() const;
};

/// A position whose task the solver has yet to find.
Puzzle problem_at(const Game& position);

/// The task, or only whose move it is.
std::string caption_of(const Puzzle& problem);
/// With its number, and its rule unless that is the usual one.
std::string numbered_caption(const Puzzle& problem, std::size_t index);

/// On one line, and no longer than the limit.
std::string tidy_name(std::string_view typed);

/// Throws Error if a set may not have so many.
void check_problem_count(std::size_t problems);

}  // namespace gomoku::coach
