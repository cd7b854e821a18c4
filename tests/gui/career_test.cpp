#include <gmock/gmock.h>

#include "gomoku/coach/practice.hpp"
#include "support/driver.hpp"

namespace gomoku::gui {
namespace {

struct Training : testing::Test, Driver {};

TEST_F(Training, AFileOfGamesIsReviewedAndItsMistakesBecomePuzzles) {
    for (const char* id : {"progress", "career"}) click(id);
    wait_for("no finished game");
    drop(home().write("server.sgf",
                      "(;PB[Mei]PW[Ann]RE[W+R];B[hh];W[aa];B[ih];W[ab];B[oo];W[ac];B[ok];W[ad];B[ae];W[mm])"
                      "(;PB[Bo]PW[Mei]RE[B+R];B[hh];W[aa];B[ih];W[ac];B[jh];W[oo];B[kh])"));
    wait_for("2 of 2 games");
    EXPECT_TRUE(shows("Mei") && shows("0 won, 0 drawn, 1 lost") && shows("Mistakes that allowed a win"));
    click("practise");
    EXPECT_TRUE(shows("From your game"));
    EXPECT_FALSE(due_puzzles(*context().progress, context().today() + std::chrono::days(1)).empty());
}

TEST_F(Training, TheReviewOfAllGamesGoesOnBehindOtherScreens) {
    for (const char* id : {"progress", "career"}) click(id);
    drop(home().write("server.sgf",
                      "(;PB[Bo]PW[Mei]RE[B+R];B[hh];W[aa];B[ih];W[ac];B[jh];W[oo];B[kh])"
                      "(;PB[Mei]PW[Ann]RE[W+R];B[hh];W[hg];B[aa];W[gh])"));
    wait_until([&] { return context().career.size() == 2; });
    click("back");
    wait_until([&] { return !context().career.is_busy(); });
    click("career");
    EXPECT_TRUE(shows("2 of 2 games"));
    click("own");
    wait_for("no finished game");
}

TEST_F(Training, AWrongMoveCountsEvenIfSkipFollowsAtOnce) {
    for (const char* id : {"puzzles", "daily"}) click(id);
    play("a1");
    click("way-on");
    wait_until([&] { return !shows("Puzzle of the day"); });
    EXPECT_TRUE(context().progress->attempts.at(coach::puzzle_of_the_day(context().today()).id()).due);
}

TEST_F(Training, MidnightBringsTheNextDaysPuzzles) {
    const coach::Day today = context().today();
    context().progress.change([&](coach::Progress& progress) {
        progress.record_attempt(coach::puzzle_of_the_day(today), false, today);
    });
    click("puzzles");
    EXPECT_FALSE(has("due"));
    context().today = [today] { return today + std::chrono::days(1); };
    wait_for_node("due");
    EXPECT_FALSE(shows("Tried, but"));
}

TEST_F(Training, APrescribedOpeningIsNobodysMove) {
    const auto file =
        home().write("round.psq", "Piskvorky 15x15, 11:11, 0\n1,1,0\n8,8,0\n15,15,0\n9,9,250\n7,7,0\n");
    EXPECT_EQ(play::open_game(file, {}).state.opening_stones(), 3U);
}

}  // namespace
}  // namespace gomoku::gui
