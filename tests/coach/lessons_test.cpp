#include "gomoku/coach/lessons.hpp"

#include <gtest/gtest.h>

#include "gomoku/coach/response.hpp"
#include "gomoku/play/levels.hpp"
#include "support/claims.hpp"

namespace gomoku::coach {
namespace {

Pupil beginner(Colour colour) {
    Pupil pupil{.rating = 800};
    pupil.plays[opponent(colour)] = false;
    return pupil;
}

Game game_between_low_levels(std::uint64_t seed) {
    Random random(seed);
    Game game(kRules[seed % kRules.size()]);
    PerColour<std::optional<play::LevelBot>> players;
    for (const Colour colour : kColours) {
        const int level = random.between(2, 5);
        players[colour].emplace(play::level(level), random.next());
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
    EXPECT_NE(respond(lesson.puzzle, lesson.reason.better.value().point).kind, Response::Kind::Wrong);
}

TEST(Lessons, AreShortTrueAndFoundInNearlyEveryLostGame) {
    int lost = 0;
    int taught = 0;
    for (std::uint64_t seed = 0; seed < 200; ++seed) {
        SCOPED_TRACE(seed);
        const Game game = game_between_low_levels(seed);
        for (const Colour colour : kColours) {
            const Lessons lessons = lessons_from(game, 0, beginner(colour));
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
    const Lessons lessons = lessons_from(game_of("h8a1i8a3j8a5k8a7o1c1l8"), 0, beginner(Colour::Black));
    ASSERT_EQ(lessons.mistakes.size(), 1U);
    EXPECT_EQ(lessons.mistakes[0].index, 8U);
    EXPECT_EQ(lessons.mistakes[0].reason.motif, Motif::Five);
}

TEST(Lessons, ReachFurtherForAStrongerPlayer) {
    Game game(Rule::Freestyle, board_of("i11 j10 h9 i9 k9 h8 l7", "k11 l10 l9 j8 k8 l8 i7"), Colour::Black);
    game.play(at("m8"));
    EXPECT_TRUE(lessons_from(game, 0, {.rating = 800}).mistakes.empty());
    const Lessons lessons = lessons_from(game, 0, {.rating = 1800});
    ASSERT_EQ(lessons.mistakes.size(), 1U);
    EXPECT_EQ(lessons.mistakes[0].reason.motif, Motif::Fours);
    EXPECT_EQ(lessons.mistakes[0].puzzle.length, 5);
}

}  // namespace
}  // namespace gomoku::coach
