#include <gmock/gmock.h>

#include "gomoku/analysis/service.hpp"
#include "support/boards.hpp"
#include "support/files.hpp"
#include "support/knowledge.hpp"

namespace gomoku::analysis {
namespace {

std::vector<Point> stones_of(const Candidate& candidate) {
    std::vector<Point> stones;
    for (const Move& move : candidate.line) {
        if (move) stones.push_back(*move);
    }
    return stones;
}

constexpr const char* kOpenThree = "h8 a1 i8 a3 j8";
/// Once it is blocked, Black has nothing.
constexpr const char* kLoneThree = "d1 h8 e1 i9 f1";

TEST(Findings, EstimatesHaveADepthAndProofsADistance) {
    engine::Engine engine;
    const Findings quiet =
        best_moves({game_of("h8 h9", Rule::Standard), nothing_known()}, engine, {.depth = 4, .lines = 3});
    ASSERT_EQ(quiet.candidates.size(), 3U);
    for (const Candidate& candidate : quiet.candidates)
        EXPECT_TRUE(candidate.chance && quiet.depth == 4 && !candidate.proof);

    const Game won = game_of(kOpenThree).after(at("o1"));
    const Candidate best = best_moves({won, nothing_known()}, engine, {.depth = 6}).candidates.at(0);
    EXPECT_EQ(best.proof.value().moves, 2);
    EXPECT_TRUE(!best.chance && is_winning_line(won, stones_of(best), Colour::Black, true));

    const Candidate lost =
        best_moves({won.after(at("k8")), nothing_known()}, engine, {.depth = 6}).candidates.at(0);
    EXPECT_EQ(lost.proof.value().winner, Colour::Black);
    EXPECT_EQ(lost.proof.value().moves, 1);
}

TEST(Findings, AForcedWinIsFoundForEitherSide) {
    const std::uint64_t effort = 200'000;
    const Game game = game_of(kLoneThree);
    const Candidate threat = forced_win({game, nothing_known()}, Colour::Black, effort).candidates.at(0);
    EXPECT_EQ(threat.line.front(), Move());
    EXPECT_TRUE(is_winning_line(game.after(Move()), stones_of(threat), Colour::Black, true));
    EXPECT_TRUE(forced_win({game, nothing_known()}, Colour::White, effort).is_exhausted);

    const Candidate anyway =
        forced_win({game_of("h8 a1 i8 a3 j8 o1 k8"), nothing_known()}, Colour::Black, effort)
            .candidates.at(0);
    EXPECT_TRUE(anyway.line.front() && anyway.proof.value().moves == 1);
}

TEST(Findings, TheMapLeavesOnlyTheDefencesAndRefutesAllElse) {
    const Game game = game_of(kLoneThree);
    const Findings map = move_map({game, nothing_known()}, 32'000);
    ASSERT_EQ(map.candidates.size(), 220U);
    std::vector<Move> left;
    for (const Candidate& candidate : map.candidates) {
        if (!candidate.proof) left.push_back(candidate.line.front());
        EXPECT_TRUE(!candidate.proof || is_winning_line(game, stones_of(candidate), Colour::Black, false));
    }
    EXPECT_THAT(left, testing::UnorderedElementsAre(at("c1"), at("g1")));
    EXPECT_EQ(map.candidates.back().proof.value().moves, 2);
}

TEST(Findings, AMoveHoldsOnlyIfThatIsSettled) {
    EXPECT_TRUE(move_map({game_of(kLoneThree), nothing_known()}, 32'000).candidates.front().holds);
    // These two fours lose, but only a longer search shows it.
    for (const Candidate& candidate :
         move_map({game_of("o1 o4 o7 l7 l6 j7 k5 i7 j4 m7 k7 k4 m5 j8 i3 k9"), nothing_known()}, 4'000)
             .candidates)
        EXPECT_FALSE(candidate.holds &&
                     (candidate.line.front() == at("l4") || candidate.line.front() == at("m3")));
}

TEST(Findings, AWinThatNeedsAQuietMoveIsFoundByEveryQuestion) {
    const Game game = game_of(kQuietWin, Rule::Standard);
    engine::Engine engine;
    EXPECT_EQ(best_moves({game, nothing_known()}, engine, {.nodes = 2'000'000}).proof.value().winner,
              Colour::White);
    EXPECT_EQ(forced_win({game, nothing_known()}, Colour::White).candidates.at(0).proof.value().winner,
              Colour::White);
    EXPECT_EQ(proof_of({game, nothing_known()}, {}, 3).candidates.at(0).proof.value().winner, Colour::White);
    for (const Candidate& move : move_map({game.up_to(12), nothing_known()}, 32'000).candidates)
        EXPECT_FALSE(move.holds && move.line.front() == at("i8"));
}

TEST(Service, AsksAnOutsideEngineForALineAndSaysWhyItStopped) {
    const TempFolder folder;
    const auto program =
        folder.fake_engine("MESSAGE depth 1\n1,0|MESSAGE depth 2\n2,0|MESSAGE depth 3\n3,0|exit");
    storage::Problems problems;
    Service service({}, problems);
    service.follow(game_of("h8"),
                   {.kind = Question::Kind::Outside, .time = Milliseconds(10), .program = program});
    while (service.is_running()) service.update();
    service.update();
    EXPECT_EQ(service.findings().remark, "depth 1");
    EXPECT_THAT(service.findings().candidates.at(0).line,
                testing::ElementsAre(at("b15"), at("c15"), at("d15")));
    EXPECT_THAT(service.failure(), HasSubstr("ended"));
}

TEST(Service, DropsItsFindingsWithThePosition) {
    storage::Problems problems;
    Service service({}, problems);
    service.follow(game_of("h8"), {});
    while (service.findings().candidates.empty()) service.update();
    service.follow(game_of("h8 a1 i8 a3 j8 a5 k8 a7 l8"), {});
    service.update();
    EXPECT_TRUE(service.findings().candidates.empty() && !service.is_running());
}

}  // namespace
}  // namespace gomoku::analysis
