#include "gomoku/coach/progress.hpp"

#include <gtest/gtest.h>

#include "gomoku/bots/levels.hpp"
#include "gomoku/coach/practice.hpp"
#include "support/games.hpp"
#include "support/knowledge.hpp"

namespace gomoku::coach {
namespace {

using std::chrono::days;

constexpr Day kToday = std::chrono::year(2026) / 12 / 25;

TEST(Rating, MatchesGlickmansWorkedExample) {
    const Rating rating =
        updated({1500, 200, 0.06},
                std::array{RatedResult{1400, 1, 30}, RatedResult{1550, 0, 100}, RatedResult{1700, 0, 300}});
    EXPECT_NEAR(rating.value, 1464.06, 0.05);
    EXPECT_NEAR(rating.deviation, 151.52, 0.05);
    EXPECT_NEAR(rating.volatility, 0.05999, 0.00001);
    EXPECT_EQ(even_level({static_cast<double>(bots::level(6).rating + 20)}), 6);
}

TEST(Progress, RatesOnlyTheFirstAttemptAtAPuzzle) {
    Progress progress;
    const Puzzle first = next_puzzle(progress, {}, kToday).value();
    progress.record_attempt(first, false, kToday);
    progress.record_attempt(first, true, kToday + std::chrono::days(1));
    EXPECT_EQ(progress.puzzle_rating.games, 1);
    EXPECT_EQ(progress.puzzle_history.size(), 2U);
    EXPECT_EQ(progress.solved_count(), 1U);
    EXPECT_EQ(progress.weaknesses().at(0).first, first.motif);
    EXPECT_NE(next_puzzle(progress, {}, kToday).value().id(), first.id());
}

TEST(Progress, KeepsTheRecordAgainstEachLevel) {
    Progress progress;
    play::GameState game = play::played(against_level(3), "h8 i9 a1 i10 a3 i11");
    play::act(game, action::Resign{});
    progress.record_game(game, kToday);
    EXPECT_LT(progress.game_rating.value, Rating().value);
    EXPECT_EQ(progress.scores.at(3), (Tally{0, 0, 1}));
    EXPECT_GT(progress.game_history.at(0).value, progress.game_history.at(1).value);
}

TEST(Progress, AFailedPuzzleReturnsAtGrowingIntervals) {
    Progress progress;
    const Puzzle& puzzle = built_in_puzzles().back();
    progress.record_attempt(puzzle, false, kToday);
    std::vector<int> returns;
    for (int day = 0; day < 100; ++day) {
        if (due_puzzles(progress, kToday + days(day)).empty()) continue;
        returns.push_back(day);
        progress.record_attempt(puzzle, true, kToday + days(day));
    }
    EXPECT_EQ(returns, (std::vector{1, 4, 11, 32}));
}

TEST(Progress, ALessonCountsOnceAndComesBackUnrated) {
    Game game(Rule::Freestyle, board_of("b4 c4 d4 e5 e6", "a4 k8 l8 m8"));
    const Board missed = game.board();
    game.play(at("o1"));
    Progress progress;
    for (int time = 0; time < 2; ++time)
        progress.record_lessons(lessons_from(game, 0, {}, nothing_known()), kToday);
    EXPECT_EQ(progress.misses.at(Motif::FourThree), 1);
    const Puzzle puzzle = next_puzzle(progress, {}, kToday + days(1)).value();
    EXPECT_EQ(puzzle.game.board(), missed);
    EXPECT_FALSE(progress.is_rated(puzzle));
}

TEST(Practice, KeepsToTheChoiceAndHasANewPuzzleEachDay) {
    const Puzzle puzzle = next_puzzle({}, {Motif::FoulTrap, {}, {}}, kToday).value();
    EXPECT_EQ(puzzle.motif, Motif::FoulTrap);
    EXPECT_FALSE(next_puzzle({}, {Motif::FoulTrap, Rule::Freestyle, {}}, kToday));
    std::set<std::string> dailies;
    for (int day = 0; day < 300; ++day) dailies.insert(puzzle_of_the_day(kToday + days(day)).id());
    EXPECT_EQ(dailies.size(), 300U);
}

TEST(Progress, APuzzleThatIsReplayedJustAfterAHintIsNeitherSolvedNorMissedAgain) {
    const Day today = std::chrono::year(2027) / 1 / 1;
    const Puzzle& puzzle = puzzle_of_the_day(today);
    Progress progress;
    for (const bool solved : {false, true, false}) progress.record_attempt(puzzle, solved, today);
    EXPECT_EQ(progress.solved_count(), 0U);
    EXPECT_EQ(progress.weaknesses().at(0).second, 1);
    progress.record_attempt(puzzle, true, today + std::chrono::days(1));
    EXPECT_EQ(progress.solved_count(), 1U);
}

}  // namespace
}  // namespace gomoku::coach
