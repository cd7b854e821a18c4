#include <gtest/gtest.h>

#include "gomoku/coach/lesson.hpp"
#include "gomoku/coach/progress.hpp"
#include "gomoku/coach/threats.hpp"
#include "gomoku/engine/engine.hpp"
#include "gomoku/play/levels.hpp"
#include "support/games.hpp"

namespace gomoku::coach {
namespace {

using Kind = Reason::Kind;

std::string last_sentence(const Game& game) {
    const ReviewedMove move = review(game, {.nodes = 5'000}).moves.back();
    return std::string(name_of(move.grade)) + ": " +
           sentence(move.reason, move.mover, {Namer{}, Colour::Black});
}

TEST(Review, PutsItsReasonsInWords) {
    Game game(Rule::Freestyle, board_of("d5 e6 e4 k9", "d4 e5 f6"));
    game.play(at("o1"));
    EXPECT_EQ(last_sentence(game), "blunder: This leaves the open three d4-f6 unblocked.");
    game = Game(Rule::Freestyle, board_of("b4 c4 d4 e5 e6", "a4 k8 l8 m8"));
    game.play(at("o1"));
    EXPECT_EQ(last_sentence(game), "blunder: You had a win with two fours, starting at e4.");
}

TEST(Review, DoesNotBlameMovesInALostPosition) {
    Game game(Rule::Freestyle, board_of("a1", "h8 i8 j8 h12 i12 j12"));
    game.play(at("o1"));
    EXPECT_LE(review(game, {.nodes = 5'000}).moves.back().grade, Grade::Good);
    EXPECT_FALSE(warning_for(Game(Rule::Freestyle, board_of("a1", "h8 i8 j8 h12 i12 j12")), at("o1")));
}

void expect_true_claim(Game game, const ReviewedMove& move) {
    const Reason& reason = move.reason;
    const Colour winner = reason.is_missed_win() ? move.mover : opponent(move.mover);
    if (!reason.is_missed_win()) game.play(move.played);
    const bool by_fours = reason.kind != Kind::MissedThreats && reason.kind != Kind::AllowsThreats;
    EXPECT_TRUE(is_winning_line(game, reason.line, winner, by_fours));
    for (const Point stone : reason.stones) EXPECT_EQ(game.board().at(stone), winner);
    EXPECT_EQ(reason.stones.size(), reason.kind == Kind::LeftThree                                     ? 3U
                                    : reason.kind == Kind::LeftFour || reason.kind == Kind::MissedFive ? 4U
                                                                                                       : 0U);
}

TEST(Review, EveryTacticalClaimReplaysOnThePlainBoard) {
    int claims = 0;
    for (std::uint64_t seed = 0; seed < 12; ++seed) {
        Game game(kRules[seed % 3], Board(11));
        play::LevelBot player(play::level(1), seed);
        while (!game.outcome()) game.play(player.choose(game, {}, {}));
        const Review reviewed = review(game, {.nodes = 2'000});
        while (!game.moves().empty()) {
            game.undo();
            const ReviewedMove& move = reviewed.moves.at(game.moves().size());
            EXPECT_EQ(move.grade > Grade::Good, move.reason.kind != Kind::None);
            if (move.reason.line.empty()) continue;
            expect_true_claim(game, move);
            ++claims;
        }
    }
    EXPECT_GT(claims, 15);
}

TEST(Threats, ListsEachFourAndOpenThreeOnce) {
    const auto threats =
        threats_of(board_of("c8 d8 e8 a1 a2 a4 a5 k3 l3 m3", "j3"), Rule::Freestyle, Colour::Black);
    ASSERT_EQ(threats.size(), 2U);
    EXPECT_EQ(threats[0].next, std::vector{at("a3")});
    EXPECT_EQ(threats[1].stones, (std::vector{at("c8"), at("d8"), at("e8")}));
}

TEST(Puzzles, EveryShippedOneIsProvedAgain) {
    const engine::SolverLimits effort{.nodes = 1'000'000};
    int defences = 0;
    ASSERT_GE(built_in_puzzles().size(), 300U);
    for (const Puzzle& puzzle : built_in_puzzles()) {
        SCOPED_TRACE(to_line(puzzle));
        Game game = puzzle.game;
        if (puzzle.goal == Puzzle::Goal::Defend) game.play(Move());
        const engine::Solution proof = engine::solve_vct(game, game.to_move(), effort);
        ASSERT_TRUE(is_winning_line(game, proof.line, game.to_move(), false));
        if (puzzle.goal == Puzzle::Goal::Win) continue;
        defences += static_cast<int>(puzzle.length > 2);
        const auto points = engine::by_policy(puzzle.game);
        ASSERT_TRUE(std::any_of(points.begin(), points.end(), [&](Point point) {
            game.undo();
            game.play(point);
            return engine::solve_vct(game, game.to_move(), {.nodes = 30'000}).verdict ==
                   engine::Verdict::None;
        }));
    }
    EXPECT_GE(defences, 50) << "that ask for more than blocking an open three";
}

TEST(Puzzles, AnyMoveThatStillWinsIsAccepted) {
    const Game game(Rule::Freestyle, board_of("h8 i8 j8 c3 c4 d5 e5", "a15 o15"));
    for (const char* winning : {"g8", "k8", "c5"})
        EXPECT_EQ(respond(Puzzle::Goal::Win, game, at(winning)).kind, Response::Kind::GoOn) << winning;
    EXPECT_EQ(
        respond(Puzzle::Goal::Win, Game(Rule::Freestyle, board_of("h8 i8 j8", "h9 i7 a1")), at("o1")).kind,
        Response::Kind::Wrong);
}

TEST(Lesson, EveryPageCanBeSolvedAndFailed) {
    for (const LessonPage& page : lesson_pages()) {
        Game game = page.puzzle.game;
        Response response{Response::Kind::GoOn};
        for (int moves = 0; response.kind == Response::Kind::GoOn && moves < page.puzzle.length; ++moves) {
            const Point move = right_move(page.puzzle.goal, game).value();
            response = respond(page.puzzle.goal, game, move);
            game.play(move);
            if (response.reply) game.play(response.reply);
        }
        EXPECT_EQ(response.kind, Response::Kind::Solved) << page.title;
        EXPECT_EQ(respond(page.puzzle.goal, page.puzzle.game, {0, 0}).kind, Response::Kind::Wrong)
            << page.title;
    }
}

TEST(Rating, MatchesGlickmansWorkedExample) {
    const Rating rating =
        updated({1500, 200, 0.06},
                std::array{RatedResult{1400, 1, 30}, RatedResult{1550, 0, 100}, RatedResult{1700, 0, 300}});
    EXPECT_NEAR(rating.value, 1464.06, 0.05);
    EXPECT_NEAR(rating.deviation, 151.52, 0.05);
    EXPECT_NEAR(rating.volatility, 0.05999, 0.00001);
    EXPECT_EQ(even_level({static_cast<double>(play::level(6).rating + 20)}), 6);
}

TEST(Progress, RatesFirstAttemptsAndGames) {
    Progress progress;
    const Puzzle first = progress.next_puzzle({});
    progress.record_attempt(first, false);
    progress.record_attempt(first, true);
    EXPECT_EQ(progress.puzzle_rating.games, 1);
    EXPECT_EQ(progress.solved_count(), 1U);
    EXPECT_NE(progress.next_puzzle({}).id(), first.id());

    play::GameState game = play::played(play::against_level(3), "h8 i9 a1 i10 a3 i11");
    play::act(game, action::Resign{});
    progress.record_game(game);
    EXPECT_EQ(progress.game_rating.games, 1);
    EXPECT_LT(progress.game_rating.value, Rating().value);
}

TEST(Progress, AMissedWinJoinsTheQueue) {
    Game game(Rule::Freestyle, board_of("b4 c4 d4 e5 e6", "a4 k8 l8 m8"));
    const Board missed = game.board();
    game.play(at("o1"));
    Progress progress;
    progress.record_review(game, review(game, {.nodes = 5'000}), {});
    EXPECT_EQ(progress.next_puzzle({}).game.board(), missed);
}

}  // namespace
}  // namespace gomoku::coach
