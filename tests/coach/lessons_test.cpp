#include "gomoku/coach/lessons.hpp"

#include <gtest/gtest.h>

#include "gomoku/bots/levels.hpp"
#include "gomoku/coach/combination.hpp"
#include "gomoku/coach/review.hpp"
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

TEST(Lessons, ALossByALongCombinationIsTaughtWhereItBegan) {
    const Game game = game_of("h8 e5 g7 e6 e7 f7 g8 g6 f8 e8 d9 f5 h6 h5 i4 g5 i5 d5");
    const Lessons lessons = lessons_from(game, 0, beginner(Colour::Black), nothing_known());
    EXPECT_EQ(lessons.mistakes.at(0).index, 10U);
    EXPECT_EQ(lessons.mistakes.at(0).reason.motif, Motif::WrongEnd);
    EXPECT_FALSE(lessons.mistakes.at(0).was_lost);
}

TEST(Lessons, AndTheFullAnalysisNameTheSameMoves) {
    const Game game = game_of("h8 e5 g7 e6 e7 f7 g8 g6 f8 e8 d9 f5 h6 h5 i4 g5 i5 d5");
    Lessons lessons = lessons_from(game, 0, beginner(Colour::Black), nothing_known());
    Review reviewed = review(game, 0, nothing_known(), {.nodes = 2'000});
    reviewed.agree_with(lessons);
    EXPECT_EQ(reviewed.decisive, 10U);
    EXPECT_EQ(reviewed.moves[10].best, lessons.mistakes.at(0).reason.better.value().point);
}

TEST(Lessons, AGameGivenUpBeforeAnythingIsProvedHasOneToo) {
    const Game game = game_of("h8 h9 a1 g8", Rule::Renju);
    Pupil pupil = beginner(Colour::Black);
    pupil.loser = Colour::Black;
    const Lesson lesson = lessons_from(game, 0, pupil, nothing_known()).mistakes.at(0);
    EXPECT_EQ(lesson.index, 2U);
    EXPECT_EQ(lesson.reason.principle, Reason::Principle::Contact);
    EXPECT_EQ(lesson.puzzle.goal, Puzzle::Goal::Improve);
}

TEST(Lessons, AFoulIsOneWhereAnotherMoveHeld) {
    const Game game = game_of("h8 a1 i8 a3 j9 o1 j10 o3 j8", Rule::Renju);
    const Lesson lesson = lessons_from(game, 0, beginner(Colour::Black), nothing_known()).mistakes.back();
    EXPECT_EQ(lesson.index, 8U);
    EXPECT_FALSE(lesson.was_lost);
}

TEST(Lessons, UselessFoursAreNoPartOfAWin) {
    const Game game(Rule::Freestyle, board_of("h8 i8 j9 j10 a1", "a2 a3 a4"), Colour::Black);
    const auto line = [](const char* moves) {
        std::vector<Point> points;
        for (const std::string_view name : split(moves)) points.push_back(at(name));
        return points;
    };
    EXPECT_EQ(without_delays(game, line("j8 a5 a6 k8 j11 j12 j7")), line("j8 k8 j11 j12 j7"));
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
