#include <gmock/gmock.h>

#include "gomoku/study/analyst.hpp"
#include "support/boards.hpp"
#include "support/files.hpp"

namespace gomoku::study {
namespace {

std::vector<Point> stones_of(const Candidate& candidate) {
    std::vector<Point> stones;
    for (const Move& move : candidate.line) {
        if (move) stones.push_back(*move);
    }
    return stones;
}

constexpr const char* kOpenThree = "h8 a1 i8 a3 j8";

TEST(Findings, EstimatesHaveADepthAndProofsADistance) {
    engine::Engine engine;
    const Findings quiet = best_moves(game_of("h8 h9"), engine, {.depth = 4, .lines = 3});
    ASSERT_EQ(quiet.candidates.size(), 3U);
    for (const Candidate& candidate : quiet.candidates)
        EXPECT_TRUE(candidate.chance && quiet.depth == 4 && !candidate.proof);

    const Game won = game_of(kOpenThree).after(at("o1"));
    const Candidate best = best_moves(won, engine, {.depth = 6}).candidates.at(0);
    EXPECT_EQ(best.proof.value().moves, 2);
    EXPECT_TRUE(!best.chance && is_winning_line(won, stones_of(best), Colour::Black, true));

    const Candidate lost = best_moves(won.after(at("k8")), engine, {.depth = 6}).candidates.at(0);
    EXPECT_EQ(lost.proof.value().winner, Colour::Black);
    EXPECT_EQ(lost.proof.value().moves, 1);
}

TEST(Findings, AForcedWinIsFoundForEitherSide) {
    const engine::SolverLimits effort{.nodes = 200'000};
    const Game game = game_of(kOpenThree);
    const Candidate threat = forced_win(game, Colour::Black, effort).candidates.at(0);
    EXPECT_EQ(threat.line.front(), Move());
    EXPECT_TRUE(is_winning_line(game.after(Move()), stones_of(threat), Colour::Black, true));
    EXPECT_TRUE(forced_win(game, Colour::White, effort).is_exhausted);

    const Candidate anyway =
        forced_win(game_of("h8 a1 i8 a3 j8 o1 k8"), Colour::Black, effort).candidates.at(0);
    EXPECT_TRUE(anyway.line.front() && anyway.proof.value().moves == 1);
}

TEST(Findings, TheMapLeavesOnlyTheDefencesAndRefutesAllElse) {
    const Game game = game_of(kOpenThree);
    const Findings map = move_map(game, {.nodes = 32'000});
    ASSERT_EQ(map.candidates.size(), 220U);
    std::vector<Move> left;
    for (const Candidate& candidate : map.candidates) {
        if (!candidate.proof) left.push_back(candidate.line.front());
        EXPECT_TRUE(!candidate.proof || is_winning_line(game, stones_of(candidate), Colour::Black, false));
    }
    EXPECT_THAT(left, testing::UnorderedElementsAre(at("g8"), at("k8")));
    EXPECT_EQ(map.candidates.back().proof.value().moves, 2);
}

TEST(Findings, AMoveHoldsOnlyIfThatIsSettled) {
    EXPECT_TRUE(move_map(game_of(kOpenThree), {.nodes = 32'000}).candidates.front().holds);
    // These two fours lose, but only a longer search shows it.
    for (const Candidate& candidate :
         move_map(game_of("o1 o4 o7 l7 l6 j7 k5 i7 j4 m7 k7 k4 m5 j8 i3 k9"), {.nodes = 4'000}).candidates)
        EXPECT_FALSE(candidate.holds &&
                     (candidate.line.front() == at("l4") || candidate.line.front() == at("m3")));
}

TEST(Analyst, AsksAnOutsideEngineForALineAndSaysWhyItStopped) {
    const TempFolder folder;
    const auto program =
        folder.fake_engine("MESSAGE depth 1\n1,0|MESSAGE depth 2\n2,0|MESSAGE depth 3\n3,0|exit");
    Analyst analyst;
    analyst.follow(game_of("h8"), {Question::Kind::Outside, program, Milliseconds(10)});
    while (analyst.is_running()) analyst.update();
    analyst.update();
    EXPECT_EQ(analyst.findings().remark, "depth 1");
    EXPECT_THAT(analyst.findings().candidates.at(0).line,
                testing::ElementsAre(at("b15"), at("c15"), at("d15")));
    EXPECT_THAT(analyst.failure(), HasSubstr("ended"));
}

TEST(Analyst, DropsItsFindingsWithThePosition) {
    Analyst analyst;
    analyst.follow(game_of("h8"), {});
    while (analyst.findings().candidates.empty()) analyst.update();
    analyst.follow(game_of("h8 a1 i8 a3 j8 a5 k8 a7 l8"), {});
    analyst.update();
    EXPECT_TRUE(analyst.findings().candidates.empty() && !analyst.is_running());
}

}  // namespace
}  // namespace gomoku::study
