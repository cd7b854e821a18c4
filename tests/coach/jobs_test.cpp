// All that the coach does off the caller's thread. CI also runs these under ThreadSanitizer.

#include <gtest/gtest.h>

#include <atomic>
#include <thread>

#include "gomoku/coach/assistant.hpp"
#include "gomoku/coach/debriefing.hpp"
#include "gomoku/coach/exercise.hpp"
#include "gomoku/coach/review.hpp"
#include "gomoku/os/job.hpp"
#include "support/games.hpp"
#include "support/knowledge.hpp"

namespace gomoku::coach {
namespace {

using namespace std::chrono_literals;

template <class Update, class Done>
void poll_until(Update update, Done done) {
    for (update(); !done(); update()) std::this_thread::sleep_for(1ms);
}

struct Jobs : testing::Test {
    template <class Done>
    void assist_until(Done done) {
        poll_until([&] { assistant.update(); }, done);
    }

    storage::Settings settings;
    play::GameSession game{{play::state_of("(;AB[gg][hi][ii]AW[gh][hh][ih]PL[B])")}, {}};
    play::Cursor cursor{game.state()};
    std::optional<play::GameSession> no_game;
    play::HelpGate gate{{}, no_game, {}};
    storage::Problems problems;
    analysis::Service analysis{{}, problems};
    Assistant assistant{game, cursor, settings, gate, analysis};
};

TEST_F(Jobs, AHintLastsUntilThePositionChanges) {
    assistant.ask_for_hint();
    assist_until([&] { return assistant.hint(); });
    EXPECT_THAT(assistant.hint(), testing::AnyOf(at("f8"), at("j8")));
    assistant.place(at("a1"));
    assistant.update();
    EXPECT_FALSE(assistant.hint());
}

TEST_F(Jobs, AnalysisFollowsTheCursor) {
    assistant.toggle_analysis();
    assist_until([&] { return assistant.findings().depth >= 3; });
    assistant.place(at("a1"));
    assist_until([&] { return assistant.findings().proof; });
    EXPECT_EQ(assistant.findings().proof.value().winner, Colour::White);
    cursor.step(-1);
    assist_until([&] { return assistant.findings().depth >= 1; });
    EXPECT_FALSE(assistant.findings().proof);
}

TEST_F(Jobs, ALosingMoveWaitsForItsWarningAndAnotherIsPlayed) {
    settings.warn_of_losses = true;
    assistant.place(at("a1"));
    EXPECT_TRUE(assistant.is_checking());
    assist_until([&] { return !assistant.is_checking(); });
    EXPECT_EQ(assistant.warning().value().reason.motif, Motif::UnblockedThree);
    assistant.place(at("j8"));
    assist_until([&] { return !assistant.is_checking(); });
    EXPECT_EQ(play::line_text(game.state().game().moves()), "j8 ");
}

TEST_F(Jobs, AMoveThatIsStillBeingCheckedGoesWithAnUndo) {
    assistant.place(at("j8"));
    settings.warn_of_losses = true;
    assistant.update();
    assistant.place(at("f8"));
    game.offer(OfferKind::Undo);
    assist_until([&] { return !assistant.is_checking(); });
    EXPECT_TRUE(game.state().game().moves().empty());
}

TEST_F(Jobs, AnExerciseHintsAndJudges) {
    Exercise exercise(puzzle_from("win 2 500 freestyle 15 black h8,i8,j8 h9,i7,a1"));
    const auto finish = [&] {
        poll_until([&] { exercise.update(1s); }, [&] { return !exercise.is_busy(); });
    };
    exercise.ask_for_hint();
    finish();
    exercise.attempt(exercise.hint().value());
    finish();
    EXPECT_EQ(exercise.game().moves().size(), 2U);
    exercise.ask_for_hint();
    exercise.attempt(at("o1"));
    finish();
    EXPECT_EQ(exercise.state(), Exercise::State::Wrong);
}

TEST_F(Jobs, AnExerciseCountsDownAndTellsASlowerWin) {
    Exercise exercise(puzzle_from("win 2 500 freestyle 15 black h8,i8,j8,c3,c4,d5,e5 a15,o15"));
    const auto play = [&](const char* move) {
        exercise.attempt(at(move));
        poll_until([&] { exercise.update(1s); }, [&] { return !exercise.is_busy(); });
    };
    play("c5");
    EXPECT_TRUE(exercise.is_slower());
    exercise.restart();
    play("g8");
    EXPECT_FALSE(exercise.is_slower());
    EXPECT_EQ(exercise.now().length, 1);
}

TEST_F(Jobs, ADebriefingHasItsLessonsBeforeItsReview) {
    Debriefing debriefing(play::state_of("(;AB[gg][hi][ii]AW[gh][hh][ih]PL[B];B[aa])"), std::nullopt, 800,
                          analysis.store());
    poll_until([&] { debriefing.update(); }, [&] { return debriefing.lessons().has_value(); });
    EXPECT_FALSE(debriefing.review());
    poll_until([&] { debriefing.update(); }, [&] { return debriefing.review().has_value(); });
    EXPECT_EQ(debriefing.review().value().moves.at(0).grade, Grade::Blunder);
}

TEST_F(Jobs, AReviewReportsItsProgressAndCanBeCancelled) {
    std::atomic<std::size_t> done = 0;
    os::Job<Review> job;
    const auto start = [&] {
        job.start([&](const std::stop_token& stop) {
            return review(game_of("h8i9j8i8"), 0, nothing_known(), {.nodes = 2'000}, stop,
                          [&](std::size_t count) { done = count; });
        });
    };
    start();
    start();
    job.wait();
    EXPECT_EQ(job.poll().value().moves.size(), 4U);
    EXPECT_EQ(done, 4U);
}

}  // namespace
}  // namespace gomoku::coach
