#include "gomoku/coach/problem_set.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "gomoku/base/error.hpp"
#include "gomoku/base/text.hpp"
#include "gomoku/base/unicode.hpp"

namespace gomoku::coach {

std::optional<std::size_t> ProblemSet::place_of(const Game& position) const {
    const auto found = std::ranges::find_if(problems, [&](const Puzzle& problem) {
        return problem.game.board() == position.board() && problem.game.rule() == position.rule() &&
               problem.game.to_move() == position.to_move();
    });
    if (found == problems.end()) return std::nullopt;
    return static_cast<std::size_t>(found - problems.begin());
}

std::size_t ProblemSet::add(const Puzzle& puzzle) {
    if (const auto place = place_of(puzzle.game)) return *place;
    check_problem_count(problems.size() + 1);
    Puzzle& problem = problems.emplace_back(problem_at(puzzle.game));
    problem.goal = puzzle.goal;
    problem.length = puzzle.length;
    return problems.size() - 1;
}

std::vector<const Puzzle*> ProblemSet::puzzles_for(const PuzzleFilter& filter) const {
    std::vector<const Puzzle*> fitting;
    for (const Puzzle& puzzle : built_in_puzzles()) {
        if (filter.admits(puzzle) && !place_of(puzzle.game)) fitting.push_back(&puzzle);
    }
    return fitting;
}

void ProblemSet::draw(const PuzzleFilter& filter, std::size_t count, Random& random) {
    std::vector<const Puzzle*> drawn = puzzles_for(filter);
    random.shuffle(drawn);
    drawn.resize(std::min(drawn.size(), count));
    check_problem_count(problems.size() + drawn.size());
    std::ranges::stable_sort(drawn, {}, &Puzzle::rating);
    for (const Puzzle* puzzle : drawn) add(*puzzle);
}

bool ProblemSet::is_ready() const {
    return !problems.empty() && std::ranges::all_of(problems, [](const Puzzle& problem) {
        return problem.length > 0 && !problem.game.outcome();
    });
}

std::string ProblemSet::label() const {
    return title.empty() ? tr("Problem set") : title;
}

Puzzle problem_at(const Game& position) {
    return {.game = Game(position.rule(), position.board(), position.to_move())};
}

std::string caption_of(const Puzzle& problem) {
    if (problem.length > 0) return problem.task();
    return problem.game.to_move() == Colour::Black ? tr("Black to move") : tr("White to move");
}

std::string numbered_caption(const Puzzle& problem, std::size_t index) {
    const Rule rule = problem.game.rule();
    return fmt::format("{}. {}{}", index + 1, caption_of(problem),
                       rule == Rule::Freestyle ? "" : " · " + label_of(rule));
}

std::string tidy_name(std::string_view typed) {
    const std::string line(trimmed(printable(typed, " ")));
    std::size_t end = 0;
    for (std::size_t count = 0; count < ProblemSet::kLongestName; ++count) end = next_character(line, end);
    return std::string(trimmed(std::string_view(line).substr(0, end)));
}

void check_problem_count(std::size_t problems) {
    if (problems > ProblemSet::kMostProblems)
        throw Error(tr("a set can have at most {number} problems", {{"number", ProblemSet::kMostProblems}}));
}

}  // namespace gomoku::coach
