#include <gtest/gtest.h>

#include "gomoku/coach/course.hpp"
#include "gomoku/coach/practice.hpp"
#include "gomoku/coach/response.hpp"
#include "support/driver.hpp"

namespace gomoku::gui {
namespace {

struct Coaching : testing::Test, Driver {
    Coaching() {
        context().settings.change(
            [](storage::Settings& settings) { settings.notation = Notation::Tournament; });
    }

    void review_a_missed_four_three() {
        drop(home().write("lost.sgf",
                          "(;XC[W]AB[bl][cl][dl][ek][ej]AW[al][kh][lh][mh];B[oo];W[jh];B[ih];W[nh])"));
        click("review");
        wait_for_node("lesson.1");
    }

    void open_due(const char* line) {
        context().progress.change([&](coach::Progress& progress) {
            progress.own_puzzles = {coach::puzzle_from(line)};
            progress.record_attempt(progress.own_puzzles[0], false, {});
        });
        click("puzzles");
        click("due");
    }

    void solve(coach::Puzzle puzzle) {
        const int size = puzzle.game.board().size();
        for (coach::Response response{coach::Response::Kind::GoOn};
             response.kind == coach::Response::Kind::GoOn;) {
            const Point move = right_move(puzzle).value();
            response = respond(puzzle, move);
            play(Namer{Notation::Tournament, size}(move), size);
            settle();
            puzzle.game.play(move);
            if (response.reply) puzzle.game.play(response.reply);
            if (puzzle.goal == coach::Puzzle::Goal::Win) puzzle.length = response.moves_left;
        }
    }
};

TEST_F(Coaching, ALessonAsksRefutesAndThenTellsStepByStep) {
    review_a_missed_four_three();
    EXPECT_EQ(context().progress->misses.at(coach::Motif::FourThree), 1);
    click("lesson.1");
    EXPECT_TRUE(shows("Find the better move"));
    EXPECT_FALSE(shows("e4"));
    play("a15");
    wait_for("This leaves the open three k8-m8 unblocked.");
    click("take-back");
    play("e4");
    wait_for("Keep going");
    click("tell");
    EXPECT_TRUE(shows("A four-three at e4 would have won."));
    click("next-step");
    EXPECT_TRUE(shows("the four must be blocked"));
}

TEST_F(Coaching, TheFullAnalysisIsOneClickAwayAndOpensOnTheDecisiveMove) {
    review_a_missed_four_three();
    click("full-review");
    wait_for("This move decided the game");
    EXPECT_TRUE(shows("% accuracy"));
    click("try-again");
    play("e4");
    wait_for("Keep going");
    press(SDLK_ESCAPE);
    press(SDLK_END);
    EXPECT_FALSE(shows("This move decided the game"));
}

TEST_F(Coaching, ASolvedPuzzleIsRatedAndKept) {
    click("puzzles");
    click("daily");
    EXPECT_TRUE(shows("A hint or a wrong move costs"));
    solve(coach::puzzle_of_the_day(context().today()));
    EXPECT_THAT(node("rating-change").label, testing::StartsWith("+"));
    restart();
    EXPECT_EQ(context().progress->solved_count(), 1U);
    EXPECT_GT(context().progress->puzzle_rating.value, coach::Rating().value);
}

TEST_F(Coaching, AHintedPuzzleIsNotSolvedAndComesBackTomorrow) {
    click("puzzles");
    click("daily");
    click("hint");
    settle();
    solve(coach::puzzle_of_the_day(context().today()));
    EXPECT_TRUE(shows("Done, with a hint"));
    EXPECT_EQ(context().progress->solved_count(), 0U);
    EXPECT_EQ(due_puzzles(*context().progress, context().today() + std::chrono::days(1)).size(), 1U);
}

TEST_F(Coaching, TheCountGoesDownAndASlowerWinCanBeStartedAgain) {
    open_due("win 2 500 freestyle 15 black h8,i8,j8,c3,c4,d5,e5 a15,o15 open_four");
    play("c5");
    wait_for("A slower win");
    click("restart");
    EXPECT_TRUE(shows("Black wins in 2"));
    play("g8");
    wait_for("Black wins in 1");
}

TEST_F(Coaching, OneButtonTrainsTheWeakestMotif) {
    context().progress.change([](coach::Progress& progress) {
        progress.misses = {{coach::Motif::Five, 1}, {coach::Motif::WrongEnd, 4}};
    });
    click("progress");
    click("train");
    play("a1");
    wait_for_node("take-back");
    EXPECT_EQ(context().progress->misses.at(coach::Motif::WrongEnd), 5);
}

TEST_F(Coaching, TheBasicsCanBeGoneBackThroughAndLeadToAGame) {
    click("welcome");
    play("a9", 9);
    wait_for("Put the fifth at its free end");
    click("take-back");
    play("g7", 9);
    wait_for("That is the whole game");
    click("way-on");
    click("previous-page");
    EXPECT_TRUE(shows("Finish your five"));
    for (std::size_t page = 1; page < coach::course().front().pages.size(); ++page) click("way-on");
    solve(coach::course().front().pages.back().puzzle);
    click("way-on");
    EXPECT_TRUE(state().awaits_human());
    click("menu");
    EXPECT_FALSE(has("welcome"));
    EXPECT_EQ(context().progress->pages_done.size(), 2U);
}

}  // namespace
}  // namespace gomoku::gui
