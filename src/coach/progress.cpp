#include "gomoku/coach/progress.hpp"

#include <algorithm>
#include <cmath>
#include <tuple>

#include "gomoku/play/json.hpp"
#include "gomoku/play/levels.hpp"
#include "gomoku/rules/error.hpp"
#include "gomoku/rules/translation.hpp"

namespace gomoku::coach {

using nlohmann::json;

namespace {

json rating_json(const Rating& rating) {
    return {{"value", rating.value},
            {"deviation", rating.deviation},
            {"volatility", rating.volatility},
            {"games", rating.games}};
}

Rating rating_in(const json& in) {
    const Rating rating{in.at("value").get<double>(), in.at("deviation").get<double>(),
                        in.at("volatility").get<double>(),
                        play::small_number_in(in, "games", 0, 1'000'000'000, 0)};
    const bool sane = std::abs(rating.value) < 1e5 && rating.deviation > 0 && rating.deviation < 1e4 &&
                      rating.volatility > 0 && rating.volatility < 100;
    if (!sane) throw Error(tr("a rating is out of range"));
    return rating;
}

void rate(Rating& rating, int opponent, double score) {
    rating = updated(rating, std::array{RatedResult{static_cast<double>(opponent), score}});
}

}  // namespace

void Progress::record_attempt(const Puzzle& puzzle, bool solved) {
    const auto [attempt, is_first] = attempts.try_emplace(puzzle.id(), false);
    if (is_first) rate(puzzle_rating, puzzle.rating, solved ? 1 : 0);
    attempt->second = attempt->second || solved;
}

void Progress::record_game(const play::GameState& game) {
    const Player human = game.lone_human().value();
    const auto winner = game.outcome().value().winner;
    const double score = !winner ? 0.5 : winner == game.match().colour_of(human) ? 1 : 0;
    rate(game_rating, play::level(game.seat_of(opponent(human)).level).rating, score);
}

void Progress::record_review(const Game& game, const Review& review, const PerColour<play::Seat>& seats) {
    constexpr std::size_t kLongestLine = 13;  // Nobody can be said to have missed more.
    constexpr int kMostPerGame = 3;
    int added = 0;
    for (Game position = game; !position.moves().empty() && added < kMostPerGame;) {
        position.undo();
        const ReviewedMove& move = review.moves.at(position.moves().size());
        if (!seats[move.mover].is_human() || !move.reason.is_missed_win() ||
            move.reason.line.size() > kLongestLine)
            continue;
        const int length = static_cast<int>(move.reason.line.size() + 1) / 2;
        const Puzzle puzzle{Puzzle::Goal::Win, length, rating_for_length(length),
                            Game(game.rule(), position.board(), move.mover)};
        if (!is_from_own_game(puzzle)) missed.push_back(puzzle);
        ++added;
    }
}

bool Progress::is_from_own_game(const Puzzle& puzzle) const {
    return std::any_of(missed.begin(), missed.end(),
                       [&](const Puzzle& own) { return own.game.board() == puzzle.game.board(); });
}

const Puzzle& Progress::next_puzzle(const std::vector<std::string>& skipped) const {
    const Puzzle* best = &built_in_puzzles().at(0);
    std::optional<std::tuple<std::ptrdiff_t, int, bool, double>> best_rank;
    for (const auto* puzzles : {&missed, &built_in_puzzles()}) {
        for (const Puzzle& puzzle : *puzzles) {
            const std::string id = puzzle.id();
            const auto attempt = attempts.find(id);
            const std::tuple rank{std::count(skipped.begin(), skipped.end(), id),
                                  attempt == attempts.end() ? 0
                                  : attempt->second         ? 2
                                                            : 1,
                                  puzzles != &missed, std::abs(puzzle.rating - puzzle_rating.value)};
            if (best_rank && *best_rank <= rank) continue;
            best_rank = rank;
            best = &puzzle;
        }
    }
    return *best;
}

std::size_t Progress::solved_count() const {
    return static_cast<std::size_t>(
        std::count_if(attempts.begin(), attempts.end(), [](const auto& attempt) { return attempt.second; }));
}

void to_json(json& out, const Progress& progress) {
    std::vector<std::string> missed;
    std::transform(progress.missed.begin(), progress.missed.end(), std::back_inserter(missed), to_line);
    out = {{"game_rating", rating_json(progress.game_rating)},
           {"puzzle_rating", rating_json(progress.puzzle_rating)},
           {"attempts", progress.attempts},
           {"missed_wins", missed}};
}

void from_json(const json& in, Progress& progress) {
    progress.game_rating = rating_in(in.at("game_rating"));
    progress.puzzle_rating = rating_in(in.at("puzzle_rating"));
    in.at("attempts").get_to(progress.attempts);
    for (const std::string& line : in.at("missed_wins").get<std::vector<std::string>>())
        progress.missed.push_back(puzzle_from(line));
}

}  // namespace gomoku::coach
