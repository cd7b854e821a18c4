#include <cstdlib>

#include <gmock/gmock.h>

#include "gomoku/coach/response.hpp"
#include "gomoku/coach/review.hpp"
#include "support/claims.hpp"
#include "support/fallible_games.hpp"
#include "support/knowledge.hpp"

// Each claim is put to the solver afresh, with none of the coach's knowledge and two million nodes, and each
// line is replayed on the plain board. GOMOKU_COACH_GAMES sets the number of games, and --gtest_random_seed
// the first.

namespace gomoku::coach {
namespace {

bool loses(const Game& game, Move move) {
    const Game after = game.after(move);
    const Colour other = opponent(game.to_move());
    if (const auto& outcome = after.outcome()) return outcome->winner == other;
    return engine::solve_vct(after, other, {.nodes = 2'000'000}).wins();
}

bool is_lost(const Game& game) {
    return engine::solve_vct(game, opponent(game.to_move()), {.nodes = 2'000'000}).wins();
}

bool all_lose(const Game& game);

/// It is a four, and every move loses once that is blocked.
bool only_delays(const Game& game, Point move) {
    const Game after = game.after(move);
    const std::vector<Point> fives = five_points(after, game.to_move());
    return !after.outcome() && fives.size() == 1 && all_lose(after.after(fives[0]));
}

bool all_lose(const Game& game) {
    if (game.outcome()) return game.outcome().value().winner == opponent(game.to_move());
    return is_lost(game) || std::ranges::all_of(engine::by_policy(game), [&](Point move) {
               return loses(game, move) || only_delays(game, move);
           });
}

/// The move at `index` loses, if need be because every move does after the game's quiet reply.
bool is_doomed(const Game& game, std::size_t index) {
    const std::vector<Move>& moves = game.moves();
    if (loses(game.up_to(index), moves[index])) return true;
    if (index + 2 >= moves.size()) return false;
    const Game later = game.up_to(index + 2);
    const PositionKey key(later);
    const auto is_no_better = [&](Point move) {
        if (key.normal(move) == key.normal(moves[index + 2].value()) && is_doomed(game, index + 2))
            return true;
        if (loses(later, move) || only_delays(later, move)) return true;
        const Move reply = index + 3 < moves.size() ? moves[index + 3] : Move();
        return reply && later.after(move).is_legal(*reply) && all_lose(later.after(move).after(reply));
    };
    return is_lost(later) || std::ranges::all_of(engine::by_policy(later), is_no_better);
}

void expect_true_lesson(const Game& game, const Lesson& lesson) {
    SCOPED_TRACE(lesson.index);
    const Game before = game.up_to(lesson.index);
    const Move played = game.moves()[lesson.index];
    if (!lesson.reason.line.empty()) expect_true_claim(before, played, lesson.reason);
    if (played && !lesson.reason.is_missed_win()) {
        EXPECT_EQ(respond(lesson.puzzle, *played).kind, Response::Kind::Wrong);
    }
    EXPECT_NE(respond(lesson.puzzle, lesson.reason.better.value().point).kind, Response::Kind::Wrong);
    if (lesson.was_lost) {
        EXPECT_TRUE(all_lose(before));
        return;
    }
    for (const Point answer : answers_to(lesson))
        EXPECT_FALSE(loses(before, answer) || only_delays(before, answer));
    if (lesson.reason.is_missed_win()) return;
    EXPECT_TRUE(is_doomed(game, lesson.index));
}

void expect_true_review(const Game& game, const Review& reviewed) {
    for (std::size_t index = 0; index < reviewed.moves.size(); ++index) {
        SCOPED_TRACE(index);
        const ReviewedMove& move = reviewed.moves[index];
        const Game before = game.up_to(index);
        if (!move.reason.line.empty()) expect_true_claim(before, move.played, move.reason);
        EXPECT_FALSE(move.reason.better && loses(before, move.reason.better->point));
    }
    EXPECT_GE(reviewed.decisive.value_or(2), 2U);
}

TEST(Claims, AreAllTrueAndEveryLossHasALesson) {
    const char* const wanted = std::getenv("GOMOKU_COACH_GAMES");
    const std::uint64_t games = wanted != nullptr ? std::stoul(wanted) : 6;
    const auto first = static_cast<std::uint64_t>(GTEST_FLAG_GET(random_seed));
    int lost = 0;
    int in_time = 0;
    for (std::uint64_t seed = first; seed < first + games; ++seed) {
        SCOPED_TRACE(seed);
        const auto [game, pupil, colour] = fallible_game(seed);
        analysis::Knowledge knowledge;
        const Lessons lessons = lessons_from(game, 0, pupil, knowledge);
        for (const Lesson& lesson : lessons.mistakes) expect_true_lesson(game, lesson);
        EXPECT_FALSE(lessons.best &&
                     loses(game.up_to(lessons.best->index), game.moves()[lessons.best->index]));
        expect_true_review(game, review(game, 0, knowledge, {.nodes = 10'000}));
        if (game.outcome().value().winner != opponent(colour)) continue;
        ++lost;
        EXPECT_FALSE(lessons.mistakes.empty());
        in_time += std::ranges::all_of(lessons.mistakes, &Lesson::was_lost) ? 0 : 1;
    }
    RecordProperty("lost", lost);
    RecordProperty("in_time", in_time);
    EXPECT_GE(10 * in_time, 8 * lost);
    EXPECT_GT(lost, 0);
}

}  // namespace
}  // namespace gomoku::coach
