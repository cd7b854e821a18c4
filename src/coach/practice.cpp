#include "gomoku/coach/practice.hpp"

#include <algorithm>
#include <cmath>
#include <tuple>

#include "gomoku/base/random.hpp"

namespace gomoku::coach {

PuzzleFilter training_for(Motif motif) {
    PuzzleFilter filter{info_of(motif).trained_by};
    constexpr std::size_t kEnough = 10;
    if (filter.count() < kEnough) filter.rule.reset();
    return filter;
}

std::vector<Puzzle> due_puzzles(const Progress& progress, Day today) {
    std::set<std::string_view> ids;
    for (const auto& [id, attempt] : progress.attempts) {
        if (attempt.is_due(today)) ids.insert(id);
    }
    std::vector<Puzzle> due;
    for (const auto* puzzles : {&progress.own_puzzles, &built_in_puzzles()}) {
        for (const Puzzle& puzzle : *puzzles) {
            if (!ids.empty() && ids.erase(puzzle.id()) != 0) due.push_back(puzzle);
        }
    }
    return due;
}

std::optional<Puzzle> next_puzzle(const Progress& progress, const PuzzleFilter& filter, Day today,
                                  const std::multiset<std::string>& seen) {
    for (const Puzzle& puzzle : due_puzzles(progress, today)) {
        if (filter.admits(puzzle) && !seen.contains(puzzle.id())) return puzzle;
    }
    const Puzzle* best = nullptr;
    std::tuple<std::size_t, bool, double> best_rank;
    for (const Puzzle& puzzle : built_in_puzzles()) {
        if (!filter.admits(puzzle)) continue;
        const std::string id = puzzle.id();
        const std::tuple rank{seen.count(id), progress.attempts.contains(id),
                              std::abs(puzzle.rating - progress.puzzle_rating.value)};
        if (best != nullptr && best_rank <= rank) continue;
        best_rank = rank;
        best = &puzzle;
    }
    return best == nullptr ? std::nullopt : std::optional(*best);
}

const Puzzle& puzzle_of_the_day(Day day) {
    std::vector<const Puzzle*> calendar;
    for (const Puzzle& puzzle : built_in_puzzles()) {
        const bool is_middling = puzzle.difficulty() > 1 && puzzle.difficulty() < Puzzle::kHardest;
        if (is_middling && puzzle.goal == Puzzle::Goal::Win && puzzle.game.rule() == Rule::Freestyle)
            calendar.push_back(&puzzle);
    }
    Random(0).shuffle(calendar);
    return *calendar.at(static_cast<std::size_t>(day.time_since_epoch().count()) % calendar.size());
}

}  // namespace gomoku::coach
