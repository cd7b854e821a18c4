#include <gtest/gtest.h>

#include "gomoku/coach/course.hpp"
#include "gomoku/coach/practice.hpp"
#include "gomoku/coach/response.hpp"
#include "gomoku/engine/engine.hpp"
#include "gomoku/os/environment.hpp"

#include "gomoku/base/text.hpp"
#include "support/boards.hpp"

namespace gomoku::coach {
namespace {

/// Follows the hints, and gives the number of moves that they took; none if they fail.
std::optional<int> moves_to_solve(Puzzle puzzle) {
    for (int moves = 1; moves <= 10; ++moves) {
        const Point move = right_move(puzzle).value();
        const Response response = respond(puzzle, move);
        if (response.kind != Response::Kind::GoOn)
            return response.kind == Response::Kind::Solved ? std::optional(moves) : std::nullopt;
        puzzle.game.play(move);
        puzzle.game.play(response.reply);
        if (puzzle.goal == Puzzle::Goal::Win) puzzle.length = response.moves_left;
    }
    return std::nullopt;
}

void expect_sound(const Puzzle& puzzle) {
    SCOPED_TRACE(to_line(puzzle));
    Game game = puzzle.game;
    if (puzzle.goal == Puzzle::Goal::Defend) game.play(Move());
    const engine::Solution proof =
        engine::solve_vct(game, game.to_move(), {.nodes = 1'000'000, .most_moves = puzzle.length});
    EXPECT_TRUE(is_winning_line(game, proof.line, game.to_move(), false));
}

void expect_playable(const Puzzle& puzzle) {
    const auto moves = moves_to_solve(puzzle);
    // The computer does not always find the defence that lasts longest.
    EXPECT_TRUE(moves && (puzzle.goal != Puzzle::Goal::Win || moves <= puzzle.length)) << to_line(puzzle);
}

TEST(Puzzles, EveryShippedOneIsProvedAgain) {
    ASSERT_GE(built_in_puzzles().size(), 2'000U);
    for (const Puzzle& puzzle : built_in_puzzles()) expect_sound(puzzle);
}

// `make long-test` sets GOMOKU_PUZZLE_STRIDE to 1.
TEST(Puzzles, TheHintsSolveThemWithinTheStatedNumberOfMoves) {
    const auto stride =
        static_cast<std::size_t>(to_integer(os::variable("GOMOKU_PUZZLE_STRIDE").value_or("")).value_or(40));
    for (std::size_t index = 0; index < built_in_puzzles().size(); index += stride)
        expect_playable(built_in_puzzles()[index]);
}

TEST(Puzzles, CoverEveryMotifRuleAndDifficulty) {
    for (const MotifInfo& info : motifs()) EXPECT_GE(training_for(info.motif).count(), 10U) << info.key;
    for (const Rule rule : kPuzzleRules) {
        for (int difficulty = 1; difficulty <= Puzzle::kHardest; ++difficulty)
            EXPECT_GE((PuzzleFilter{{}, rule, difficulty}.count()), 20U) << difficulty;
    }
}

TEST(Puzzles, AnyMoveThatStillWinsIsAcceptedWithItsLength) {
    const Puzzle puzzle = puzzle_from("win 2 500 freestyle 15 black h8,i8,j8,c3,c4,d5,e5 a15,o15");
    EXPECT_EQ(respond(puzzle, at("g8")).moves_left, 1);
    EXPECT_EQ(respond(puzzle, at("c5")).moves_left, 2);
}

TEST(Puzzles, AWrongMoveGetsItsRefutation) {
    const Response slow = respond(puzzle_from("win 2 500 freestyle 15 black h8,i8,j8 h9,i7,a1"), at("o1"));
    EXPECT_EQ(slow.kind, Response::Kind::Wrong);
    EXPECT_EQ(slow.reason.kind, Reason::Kind::Parried);
    const Response losing = respond(puzzle_from("defend 2 500 freestyle 15 black a1,a3 h8,i8,j8"), at("o1"));
    EXPECT_EQ(losing.reason.motif, Motif::UnblockedThree);
}

TEST(Course, EveryPageCanBeSolvedAndFailed) {
    std::set<std::string_view> keys;
    for (const Chapter& chapter : course()) {
        for (const Page& page : chapter.pages) {
            SCOPED_TRACE(page.key);
            EXPECT_TRUE(keys.insert(page.key).second);
            if (!page.answers.empty()) continue;
            expect_sound(page.puzzle);
            expect_playable(page.puzzle);
            EXPECT_EQ(respond(page.puzzle, {0, 0}).kind, Response::Kind::Wrong);
        }
    }
}

TEST(Course, TheEngineAgreesWithEachAnswerInSwap2) {
    for (const Page& page : course().back().pages) {
        const double for_white = engine::win_chance(engine::assess(page.puzzle.game, 50'000).score());
        const std::map<std::string_view, bool> is_sound{{"Take Black", for_white < 0.65},
                                                        {"Take White", for_white > 0.35},
                                                        {"Add two stones", std::abs(for_white - 0.5) < 0.15}};
        for (const Page::Answer& answer : page.answers)
            EXPECT_EQ(answer.is_right, is_sound.at(answer.label)) << page.key;
    }
}

}  // namespace
}  // namespace gomoku::coach
