#include "gomoku/coach/lessons.hpp"

#include <gtest/gtest.h>

#include "gomoku/bots/levels.hpp"
#include "gomoku/engine/engine.hpp"
#include "support/claims.hpp"
#include "support/knowledge.hpp"

namespace gomoku::coach {
namespace {

Pupil beginner(Colour colour) {
    Pupil pupil{.rating = 800};
    pupil.plays[opponent(colour)] = false;
    return pupil;
}

Game game_between_low_levels(std::uint64_t seed) {
    Random random(seed);
    Game game(kPuzzleRules[seed % kPuzzleRules.size()]);
    PerColour<std::optional<bots::LevelBot>> players;
    for (const Colour colour : kColours) {
        const int level = random.between(2, 5);
        players[colour].emplace(bots::level(level), random.next());
    }
    while (!game.outcome()) game.play(players[game.to_move()].value().choose(game, {}, {}));
    return game;
}

void expect_fit_for_a_beginner(const Lesson& lesson, const Game& game, Colour colour) {
    SCOPED_TRACE(to_line(lesson.puzzle));
    const Move played = game.moves().at(lesson.index);
    EXPECT_EQ(lesson.puzzle.game.to_move(), colour);
    EXPECT_TRUE(lesson.reason.motif);
    EXPECT_LE(lesson.reason.moves(), 4);
    expect_true_claim(lesson.puzzle.game, played, lesson.reason);
    // The better move makes the difference that the lesson is about.
    Game better = lesson.puzzle.game;
    better.play(lesson.reason.better.value().point);
    if (better.outcome() || !five_points(better, colour).empty()) return;
    const bool is_win = lesson.reason.is_missed_win();
    const int moves = lesson.puzzle.length - (is_win ? 1 : 0);
    EXPECT_EQ(engine::solve_vct(better, is_win ? colour : opponent(colour), {.most_moves = moves}).wins(),
              is_win);
}

TEST(Lessons, AreShortTrueAndFoundInNearlyEveryLostGame) {
    int lost = 0;
    int taught = 0;
    for (std::uint64_t seed = 0; seed < 200; ++seed) {
        SCOPED_TRACE(seed);
        const Game game = game_between_low_levels(seed);
        for (const Colour colour : kColours) {
            const Lessons lessons = lessons_from(game, 0, beginner(colour), nothing_known());
            EXPECT_LE(lessons.mistakes.size(), Lessons::kMost);
            for (const Lesson& lesson : lessons.mistakes) expect_fit_for_a_beginner(lesson, game, colour);
            const auto winner = game.outcome().value().winner;
            EXPECT_TRUE(winner != colour || lessons.best);
            if (winner != opponent(colour)) continue;
            ++lost;
            taught += lessons.mistakes.empty() ? 0 : 1;
        }
    }
    RecordProperty("lost", lost);
    RecordProperty("taught", taught);
    EXPECT_GT(lost, 180);
    EXPECT_GE(10 * taught, 9 * lost);
}

TEST(Lessons, APassedOverFiveIsOneEvenInAWonGame) {
    const Lessons lessons =
        lessons_from(game_of("h8a1i8a3j8a5k8a7o1c1l8"), 0, beginner(Colour::Black), nothing_known());
    ASSERT_EQ(lessons.mistakes.size(), 1U);
    EXPECT_EQ(lessons.mistakes[0].index, 8U);
    EXPECT_EQ(lessons.mistakes[0].reason.motif, Motif::Five);
}

TEST(Lessons, APassCanBeOne) {
    Game game = game_of("a1h8a3i8a5j8", Rule::Renju);
    game.play(Move());
    EXPECT_EQ(lessons_from(game, 0, beginner(Colour::Black), nothing_known()).mistakes.at(0).reason.motif,
              Motif::UnblockedThree);
}

TEST(Lessons, NeverRecommendTheMoveThatWasPlayed) {
    // The first is lost to a win that lies at the edge of what the solver can prove for a lesson.
    std::size_t told = 0;
    for (const Game& game :
         {game_of("i8j8i7k8i6i9j7h7k6l5j6h6k7i5k5l4l6m6j4i3l7m7j5j3m8i4n9", Rule::Standard),
          game_between_low_levels(1), game_between_low_levels(3)}) {
        const Lessons lessons = lessons_from(game, 0, {.rating = 2200}, nothing_known());
        told += lessons.mistakes.size();
        for (const Lesson& lesson : lessons.mistakes) {
            EXPECT_NE(lesson.reason.better.value().point, game.moves()[lesson.index]);
            expect_true_claim(lesson.puzzle.game, game.moves()[lesson.index], lesson.reason);
        }
    }
    EXPECT_GT(told, 0U);
}

TEST(Lessons, ReachFurtherForAStrongerPlayer) {
    Game game(Rule::Freestyle, board_of("i11 j10 h9 i9 k9 h8 l7", "k11 l10 l9 j8 k8 l8 i7"), Colour::Black);
    game.play(at("m8"));
    EXPECT_TRUE(lessons_from(game, 0, {.rating = 800}, nothing_known()).mistakes.empty());
    const Lessons lessons = lessons_from(game, 0, {.rating = 1800}, nothing_known());
    ASSERT_EQ(lessons.mistakes.size(), 1U);
    EXPECT_EQ(lessons.mistakes[0].reason.motif, Motif::Fours);
    EXPECT_EQ(lessons.mistakes[0].puzzle.length, 5);
}

}  // namespace
}  // namespace gomoku::coach
