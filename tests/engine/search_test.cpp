#include <gtest/gtest.h>

#include <algorithm>

#include "gomoku/engine/engine.hpp"
#include "gomoku/engine/network.hpp"
#include "gomoku/engine/tuning.hpp"
#include "support/boards.hpp"

namespace gomoku::engine {
namespace {

Report search(const Game& game, const Limits& limits = {.nodes = 20'000, .needs_score = true}) {
    return Engine(1U << 20U).search(game, limits);
}

TEST(Search, TakesTheShortestWin) {
    EXPECT_EQ(search(Game(Rule::Freestyle, board_of("a1 a2 a3 a4 h8 i8 j8", "c1 c2 c3 c4"))).best_move(),
              at("a5"));
    EXPECT_EQ(search(Game(Rule::Freestyle, board_of("h8 i8 j8 c3 c4 d5 e5", "a15"))).score(), win_in(3));
    EXPECT_EQ(search(Game(Rule::Freestyle, board_of("c3 c4 d5 e5", "a15"))).score(), win_in(5));
}

TEST(Search, ResistsLongestWhenLost) {
    const Report report = search(Game(Rule::Freestyle, board_of("a1 a2 a3", "h8 i8 j8 h12 i12 j12")));
    EXPECT_EQ(report.score(), loss_in(6)) << "one four delays the end";
    EXPECT_EQ(search(Game(Rule::Freestyle, board_of("g8", "h8 i8 j8 k8 c3 c4 c5"))).best_move(), at("l8"));
}

// The wins take 10,000 to 35,000 nodes each. Two may be missed, since any change to the search moves them.
TEST(Search, FindsLongWinsFromItsOwnGamesQuickly) {
    constexpr Colour kBlack = Colour::Black;
    constexpr Colour kWhite = Colour::White;
    const std::array games{
        Game(Rule::Freestyle, board_of("k13 j12 l12 i11 k11 n7", "l14 o13 m11 k10 l10 j9"), kBlack),
        Game(Rule::Freestyle, board_of("h14 f13 h11 h9 k8", "f11 g11 g10 j10"), kWhite),
        Game(Rule::Freestyle, board_of("i7 g5 i5 g3 i1", "c7 f6 h6 h5 d4"), kBlack),
        Game(Rule::Renju, board_of("j14 f13 c10 j8 i7 j6", "e15 c13 d13 e13 b12 i8"), kBlack),
        Game(Rule::Renju, board_of("c9 e9 f9 h9 d8 f8", "e12 f11 g10 e8 e7 g7"), kBlack),
        Game(Rule::Renju, board_of("o9 k8 j7 m7 i6 k6 l5", "m9 i8 m8 o8 m6 h5 k5"), kBlack),
        Game(Rule::Renju, board_of("k14 k13 i11 j10 m10 k9 l9", "m13 l12 m12 l11 m11 l8"), kWhite),
        Game(Rule::Renju, board_of("i12 i11 j11 j10 k8", "h11 g10 h9 j8"), kWhite)};
    const auto is_won = [](const Game& game) { return is_win(search(game, {.nodes = 60'000}).score()); };
    EXPECT_GE(std::count_if(games.begin(), games.end(), is_won), 6);
}

TEST(Search, TheHarshestPruningProvesNothingFalse) {
    const Tuning harsh{.count_base = 0,
                       .count_slope = 0,
                       .gap_base = 0,
                       .gap_slope = 0,
                       .root_gap_base = 0,
                       .root_gap_slope = 0};
    Random random(14);
    int decided = 0;
    for (int round = 0; round < 120; ++round) {
        const Game game = crowded_game(random, random.pick(kRules), 9, 14);
        const Limits limits{.nodes = 5'000, .needs_score = true};
        const Score score = Engine(1U << 20U, Network::built_in(), harsh).search(game, limits).score();
        // A longer win may need a quiet move, which the solver does not try.
        if (!is_decided(score) || plies_to_five(score) > 7) continue;
        ++decided;
        const Colour winner = is_win(score) ? game.to_move() : opponent(game.to_move());
        EXPECT_TRUE(solve_vct(game, winner, {.most_moves = 4}).wins()) << round;
    }
    EXPECT_GT(decided, 20);
}

TEST(Search, AnswersAtOnceWhenThereIsNothingToThinkAbout) {
    const Game only_block_is_a_foul = game_of("h8g6f6g5f7g4h7g3g2a1", Rule::Renju);
    EXPECT_TRUE(only_block_is_a_foul.is_legal(search(only_block_is_a_foul, {}).best_move().value()));
    Board dead = drawn_board();
    for (int row = 0; row < 15; row += 7) dead.set({row, row}, std::nullopt);
    EXPECT_EQ(search(Game(Rule::Freestyle, dead), {}).depth, 1);
    EXPECT_TRUE(search(Game(Rule::Freestyle, drawn_board()), {}).lines.empty());
}

TEST(Search, IsLegalAndRepeatableUnderEveryRuleAndSize) {
    Random random(8);
    for (int round = 0; round < 40; ++round) {
        const int stones = random.between(0, 22);
        const int size = random.between(5, 22);
        const Game game = crowded_game(random, random.pick(kRules), size, stones);
        const Limits limits{.nodes = 2'000, .lines = 3};
        const Report report = search(game, limits);
        EXPECT_EQ(report.nodes, search(game, limits).nodes);
        ASSERT_FALSE(report.lines.empty());
        for (const Line& line : report.lines) {
            EXPECT_LE(line.score, report.score());
            Game played = game;
            for (const Point point : line.moves) {
                ASSERT_TRUE(played.is_legal(point)) << round;
                played.play(point);
            }
        }
    }
}

TEST(Search, KeepsItsBestMovesLineWhereverItIsStopped) {
    int kept = 0;
    for (std::uint64_t nodes = 2'000; nodes <= 100'000; nodes += nodes / 8) {
        Move before;
        const Report report =
            Engine(1U << 20U).search(game_of("h8i7i9g7"), {.nodes = nodes, .lines = 3}, {},
                                     [&](const Report& so_far) { before = so_far.best_move(); });
        if (report.best_move() != before) continue;
        ++kept;
        EXPECT_GT(report.lines.at(0).moves.size(), 1U) << nodes;
    }
    EXPECT_GT(kept, 5);
}

TEST(Search, AStoppedIterationPutsNoOldScoreAboveTheBestMoveThatItFound) {
    for (const char* moves : {"h8i7i9g7", "h8h9j6i9", "h8i9j8i8i7"}) {
        const Game game = game_of(moves);
        std::vector<Report> whole;
        Engine(1U << 20U).search(game, {.depth = 9, .lines = 6}, {},
                                 [&](const Report& report) { whole.push_back(report); });
        for (const Report& iteration : std::span(whole).subspan(4)) {
            // Just before its end only the last line is unfinished.
            const Report stopped =
                Engine(1U << 20U).search(game, {.nodes = iteration.nodes - 70, .lines = 6});
            EXPECT_LE(stopped.score(), iteration.score()) << moves << ' ' << iteration.depth;
        }
    }
}

TEST(Threads, ShareASearchAndObeyAStopRequest) {
    std::stop_source stop;
    const Game game = game_of("h8i9j8");
    const Report report = Engine().search(game, {.threads = 3}, stop.get_token(), [&](const Report& so_far) {
        if (so_far.depth == 9) stop.request_stop();
    });
    EXPECT_TRUE(game.is_legal(report.best_move().value()));
    EXPECT_LT(report.depth, 12);
}

TEST(Timing, NeverRunsAClockOut) {
    Milliseconds left(10'000);
    for (int move = 0; move < 110; ++move)
        left -= limits_for({Milliseconds(5'000), left}, Board()).time.value();
    EXPECT_GT(left.count(), 0);
    EXPECT_LT(limits_for({Milliseconds(200)}, Board()).time, Milliseconds(200));
    EXPECT_LT(limits_for({.for_move = Milliseconds(5'000), .deadline = Milliseconds(900)}, Board()).time,
              Milliseconds(900));
    EXPECT_EQ(limits_for({Milliseconds(0)}, Board()).time, Milliseconds(0));
}

/// Every sequence of fours, on the plain board.
bool wins_by_fours(Game& game) {
    const Colour attacker = game.to_move();
    if (!five_points(game, attacker).empty()) return true;
    for (const Point point : game.board().free_points()) {
        game.play(point);
        bool wins = false;
        if (const auto fives = five_points(game, attacker);
            !game.outcome() && !fives.empty() && five_points(game, game.to_move()).empty()) {
            const std::vector<Point> blocks = gomoku::blocks_of(game);
            wins = std::all_of(blocks.begin(), blocks.end(), [&](Point block) {
                game.play(block);
                const bool goes_on = !game.outcome() && wins_by_fours(game);
                game.undo();
                return goes_on;
            });
        }
        game.undo();
        if (wins) return true;
    }
    return false;
}

TEST(Solver, FindsExactlyTheWinsByFours) {
    Random random(9);
    int long_wins = 0;
    for (int round = 0; round < 250; ++round) {
        const int stones = random.between(12, 20);
        Game game = crowded_game(random, random.pick(kRules), 7, stones);
        const Solution solution = solve_vcf(game, {});
        ASSERT_EQ(solution.verdict, wins_by_fours(game) ? Verdict::Win : Verdict::None) << round;
        ASSERT_EQ(is_winning_line(game, solution.line, game.to_move(), true), solution.wins());
        long_wins += solution.line.size() > 3 ? 1 : 0;
    }
    EXPECT_GT(long_wins, 5);
}

TEST(Solver, InCaroAWinMustSurviveBeingShutIn) {
    // Both ends of a four would be free, but a stone on one would shut in the five at the other.
    const Board shut = board_of("c8 d8 e8", "a8 h8");
    EXPECT_TRUE(solve_vcf(Game(Rule::Standard, shut), {}).wins());
    EXPECT_FALSE(solve_vct(Game(Rule::Caro, shut), Colour::Black, {.nodes = 5'000}).wins());
    Random random(12);
    int differences = 0;
    for (int round = 0; round < 150; ++round) {
        Game game = crowded_game(random, Rule::Caro, 10, 22);
        const Solution solution = solve_vcf(game, {});
        ASSERT_EQ(solution.wins(), wins_by_fours(game)) << round;
        differences +=
            solution.wins() != solve_vcf(Game(Rule::Standard, game.board(), game.to_move()), {}).wins() ? 1
                                                                                                        : 0;
    }
    EXPECT_GT(differences, 5);
}

TEST(Solver, AWinByThreatsSurvivesEveryReply) {
    Random random(10);
    int wins = 0;
    while (wins < 8) {
        Game game = crowded_game(random, random.pick(kRules), 10, 12);
        const Colour attacker = game.to_move();
        const Solution solution = solve_vct(game, attacker, {.nodes = 3'000});
        if (!solution.wins() || solve_vcf(game, {}).wins()) continue;
        ++wins;
        ASSERT_TRUE(is_winning_line(game, solution.line, attacker, false));
        game.play(solution.line[0]);
        for (const Point reply : game.board().free_points()) {
            game.play(reply);
            ASSERT_TRUE(game.outcome() ? game.outcome()->winner == attacker
                                       : solve_vct(game, attacker, {.nodes = 2'000'000}).wins());
            game.undo();
        }
    }
}

TEST(Solver, TheQuickestWinKeepsItsLengthAgainstEveryReply) {
    Random random(11);
    for (int wins = 0; wins < 8;) {
        Game game = crowded_game(random, random.pick(kRules), 9, 12);
        const Colour attacker = game.to_move();
        const Solution solution = solve_quickest(game, attacker, {.nodes = 20'000, .most_moves = 5});
        if (solution.moves < 3) continue;
        ++wins;
        ASSERT_LE(solution.moves, 5);
        ASSERT_TRUE(is_winning_line(game, solution.line, attacker, false));
        EXPECT_EQ(solve_vct(game, attacker, {.most_moves = solution.moves - 1}).verdict, Verdict::None);
        game.play(solution.line[0]);
        for (const Point reply : game.board().free_points()) {
            game.play(reply);
            ASSERT_TRUE(game.outcome()
                            ? game.outcome()->winner == attacker
                            : solve_vct(game, attacker, {.most_moves = solution.moves - 1}).wins());
            game.undo();
        }
    }
}

TEST(Solver, PlaysOutAProofWhoseFoursLeadToADoubleThree) {
    const Game game(Rule::Renju, board_of("e9 e10 f11 g8 h8 h12 i12 j9", "e11 f9 g9 g10 h9 h10 h11"),
                    Colour::White);
    EXPECT_TRUE(is_winning_line(game, solve_vct(game, Colour::White, {}).line, Colour::White, false));
}

TEST(Solver, NeverGivesUpOnAShortWinWithoutALimit) {
    Random random(13);
    int wins = 0;
    for (int round = 0; round < 300; ++round) {
        const Game game = crowded_game(random, random.pick(kRules), 10, 16);
        const Solution solution = solve_vct(game, game.to_move(), {.most_moves = 4});
        ASSERT_NE(solution.verdict, Verdict::Unknown) << round;
        ASSERT_EQ(is_winning_line(game, solution.line, game.to_move(), false), solution.wins()) << round;
        wins += solution.wins() ? 1 : 0;
    }
    EXPECT_GT(wins, 30);
}

TEST(Solver, TellsNoneFromUnknown) {
    EXPECT_EQ(solve_vct(game_of("h8i9"), Colour::Black, {}).verdict, Verdict::None);
    EXPECT_EQ(solve_vct(game_of("h8g7i7g9g8f8h6e7h10e9"), Colour::Black, {.nodes = 2}).verdict,
              Verdict::Unknown);
}

}  // namespace
}  // namespace gomoku::engine
