#include "gomoku/coach/progress.hpp"

#include <algorithm>
#include <cmath>

#include "gomoku/bots/levels.hpp"

namespace gomoku::coach {

namespace {

Rating after_result(const Rating& rating, int opponent, double score) {
    return updated(rating, std::array{RatedResult{static_cast<double>(opponent), score}});
}

void move_to(const Rating& next, Rating& rating, std::vector<RatingPoint>& history, Day today) {
    constexpr std::size_t kMostPoints = 400;
    const auto note = [&] { history.push_back({today, static_cast<int>(std::lround(rating.value))}); };
    if (history.empty()) note();
    rating = next;
    note();
    // A long history is thinned from its start, but keeps the first value and the last of each day.
    if (history.size() <= kMostPoints) return;
    const auto spare = std::adjacent_find(history.begin() + 1, history.end(),
                                          [](RatingPoint a, RatingPoint b) { return a.day == b.day; });
    if (spare != history.end()) history.erase(spare);
}

}  // namespace

bool Progress::is_rated(const Puzzle& puzzle) const {
    return !attempts.contains(puzzle.id()) && !is_from_own_game(puzzle);
}

Rating Progress::puzzle_rating_after(const Puzzle& puzzle, bool solved) const {
    return after_result(puzzle_rating, puzzle.rating, solved ? 1 : 0);
}

void Progress::record_attempt(const Puzzle& puzzle, bool solved, Day today) {
    if (is_rated(puzzle)) move_to(puzzle_rating_after(puzzle, solved), puzzle_rating, puzzle_history, today);
    Attempt& attempt = attempts[puzzle.id()];
    if (!solved && puzzle.motif && !attempt.is_waiting(today)) ++misses[*puzzle.motif];
    attempt.record(solved, today);
}

void Progress::record_drill(const std::string& card, const std::string& study, bool is_right, Day today) {
    DrilledMove& move = drilled.try_emplace(card, DrilledMove{{.due = today}}).first->second;
    move.attempt.record(is_right, today);
    if (!study.empty()) move.studies.insert(study);
}

bool Progress::is_settled(const std::string& game) const {
    return std::find(settled_games.begin(), settled_games.end(), game) != settled_games.end();
}

void Progress::settle(const std::string& game) {
    constexpr std::size_t kMostIds = 1'000;
    settled_games.push_back(game);
    while (settled_games.size() > kMostIds) settled_games.erase(settled_games.begin());
}

bool Progress::record_game(const play::GameState& game, Day today) {
    if (is_settled(game.resumption().id)) return false;
    settle(game.resumption().id);
    const Player human = game.lone_human().value();
    const auto winner = game.outcome().value().winner;
    const bool won = winner == game.match().colour_of(human);
    const int level = game.seat_of(opponent(human)).level;
    move_to(after_result(game_rating, bots::level(level).rating, winner ? won : 0.5), game_rating,
            game_history, today);
    Tally& score = scores[level];
    ++(won ? score.won : winner ? score.lost : score.drawn);
    return true;
}

void Progress::record_lessons(const Lessons& lessons, Day today) {
    for (const Lesson& lesson : lessons.mistakes) {
        if (!lesson.makes_a_puzzle() || is_from_own_game(lesson.puzzle)) continue;
        own_puzzles.push_back(lesson.puzzle);
        record_attempt(lesson.puzzle, false, today);
    }
}

void Progress::merge(const Progress& other) {
    if (other.game_rating.games > game_rating.games) {
        game_rating = other.game_rating;
        game_history = other.game_history;
    }
    if (other.puzzle_rating.games > puzzle_rating.games) {
        puzzle_rating = other.puzzle_rating;
        puzzle_history = other.puzzle_history;
    }
    for (const auto& [level, theirs] : other.scores) {
        Tally& ours = scores[level];
        ours = {std::max(ours.won, theirs.won), std::max(ours.drawn, theirs.drawn),
                std::max(ours.lost, theirs.lost)};
    }
    std::vector<std::string> settled = other.settled_games;
    std::erase_if(settled, [this](const std::string& game) { return is_settled(game); });
    settled_games.insert(settled_games.begin(), settled.begin(), settled.end());
    for (const auto& [id, theirs] : other.attempts) {
        Attempt& ours = attempts.try_emplace(id, theirs).first->second;
        if (theirs.solved && !ours.solved) ours = theirs;
    }
    for (const Puzzle& puzzle : other.own_puzzles) {
        if (!is_from_own_game(puzzle)) own_puzzles.push_back(puzzle);
    }
    for (const auto& [motif, count] : other.misses) misses[motif] = std::max(misses[motif], count);
    for (const auto& [card, theirs] : other.drilled) {
        DrilledMove& ours = drilled.try_emplace(card, theirs).first->second;
        if (ours.attempt.due && theirs.attempt.due.value_or(Day::max()) > ours.attempt.due) ours = theirs;
    }
    pages_done.insert(other.pages_done.begin(), other.pages_done.end());
    classwork.merge(other.classwork);
}

bool Progress::is_from_own_game(const Puzzle& puzzle) const {
    return std::any_of(own_puzzles.begin(), own_puzzles.end(), [&](const Puzzle& own) {
        return own.game.board() == puzzle.game.board() && own.game.rule() == puzzle.game.rule();
    });
}

std::size_t Progress::solved_count() const {
    return static_cast<std::size_t>(std::count_if(attempts.begin(), attempts.end(),
                                                  [](const auto& attempt) { return attempt.second.solved; }));
}

std::vector<std::pair<Motif, int>> commonest_first(const std::map<Motif, int>& counts) {
    std::vector<std::pair<Motif, int>> ranked(counts.begin(), counts.end());
    std::stable_sort(ranked.begin(), ranked.end(),
                     [](const auto& a, const auto& b) { return a.second > b.second; });
    return ranked;
}

}  // namespace gomoku::coach
