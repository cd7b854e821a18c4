#include "gomoku/coach/review.hpp"

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "gomoku/bots/levels.hpp"
#include "gomoku/coach/sentences.hpp"
#include "gomoku/coach/threats.hpp"
#include "support/claims.hpp"
#include "support/knowledge.hpp"
#include "support/regex.hpp"

namespace gomoku::coach {
namespace {

/// What a review says of Black's `move`.
std::string verdict_on(const char* move, const char* black, const char* white, Rule rule = Rule::Freestyle) {
    Game game(rule, board_of(black, white), Colour::Black);
    game.play(at(move));
    const ReviewedMove judged = review(game, 0, nothing_known(), {.nodes = 5'000}).moves.back();
    return std::string(name_of(judged.grade)) + ": " + explanation(judged.reason, {});
}

TEST(Review, NamesTheMotif) {
    EXPECT_THAT(verdict_on("o1", "d5 e6 e4 k9", "d4 e5 f6"),
                testing::StartsWith("blunder: This leaves the open three d4-f6 unblocked."));
    EXPECT_EQ(verdict_on("o1", "b4 c4 d4 e5 e6", "a4 k8 l8 m8"),
              "blunder: A four-three at e4 would have won.");
    EXPECT_THAT(verdict_on("e5", "c5 d5 e6 e7", "k8 m9 b9 n2", Rule::Renju),
                testing::StartsWith("blunder: This point is forbidden, so the move loses at once."));
}

TEST(Review, MentionsAPassedOverFiveEvenIfTheWinRemains) {
    EXPECT_THAT(verdict_on("o1", "h8 i8 j8 k8", "a1 a3 a5 a7"),
                MatchesRegex("inaccuracy: A stone at [gl]8 would have made five."));
}

TEST(Review, DoesNotBlameMovesInALostPosition) {
    Game game(Rule::Freestyle, board_of("a1", "h8 i8 j8 h12 i12 j12"));
    EXPECT_FALSE(warning_for(game, at("o1"), nothing_known()));
    game.play(at("o1"));
    const ReviewedMove move = review(game, 0, nothing_known(), {.nodes = 5'000}).moves.back();
    EXPECT_LE(move.grade, Grade::Good);
    EXPECT_TRUE(move.was_lost);
}

TEST(Review, DoesNotJudgeTheStonesOfAnOpeningRule) {
    const Review reviewed = review(game_of("a1h8o15i9"), 3, nothing_known(), {.nodes = 5'000});
    for (std::size_t index = 0; index < reviewed.moves.size(); ++index) {
        EXPECT_EQ(reviewed.moves[index].is_opening, index < 3);
        EXPECT_TRUE(index == 3 || reviewed.moves[index].grade == Grade::Good);
    }
    EXPECT_FALSE(reviewed.accuracy(Colour::Black));
    EXPECT_TRUE(reviewed.accuracy(Colour::White));
}

TEST(Review, EveryTacticalClaimReplaysOnThePlainBoard) {
    int claims = 0;
    for (std::uint64_t seed = 0; seed < 12; ++seed) {
        Game game(kRules[seed % kRules.size()], Board(11));
        bots::LevelBot player(bots::level(1), seed);
        while (!game.outcome()) game.play(player.choose(game, {}, {}));
        const Review reviewed = review(game, 0, nothing_known(), {.nodes = 2'000});
        while (!game.moves().empty()) {
            game.undo();
            const ReviewedMove& move = reviewed.moves.at(game.moves().size());
            EXPECT_EQ(move.grade > Grade::Good, move.reason.kind != Reason::Kind::None);
            if (move.reason.line.empty()) continue;
            expect_true_claim(game, move.played, move.reason);
            ++claims;
        }
    }
    EXPECT_GT(claims, 15);
}

/// Each word is a point, or a colour that is taken.
std::vector<OpeningError> errors_in(Rule rule, Opening opening, std::string_view actions) {
    Match match(Game(rule), opening);
    for (const std::string_view word : split(actions)) {
        const Action action = word == "black"   ? action::Choose{Choice::Black}
                              : word == "white" ? action::Choose{Choice::White}
                                                : match.action_at(at(word));
        EXPECT_FALSE(match.apply(match.on_turn(), action)) << word;
    }
    return opening_errors(match);
}

TEST(OpeningErrors, AreChargedToWhoeverDecided) {
    const auto uneven = errors_in(Rule::Standard, Opening::Swap2, "h8 h9 i9 black g7");
    ASSERT_EQ(uneven.size(), 1U);
    EXPECT_TRUE(uneven[0].was_for_balance && uneven[0].index == 2 && uneven[0].colour == Colour::White);

    const auto declined = errors_in(Rule::Standard, Opening::Swap2, "h8 h9 i9 white g7");
    ASSERT_EQ(declined.size(), 2U);
    EXPECT_TRUE(declined[1].task == Task::Choose && declined[1].colour == Colour::White);

    const auto fourth = errors_in(Rule::Renju, Opening::Taraguchi10, "h8 white h9 black i9 white e5");
    ASSERT_EQ(fourth.size(), 1U);
    EXPECT_EQ(fourth[0].index, 3U);
    EXPECT_THAT(errors_in(Rule::Standard, Opening::Pro, "h8 a1 o15"), testing::IsEmpty());
}

TEST(OpeningErrors, LeaveNoLaterMoveToBeDecisive) {
    Review reviewed{{{Colour::White, at("g7"), at("j8"), Grade::Mistake, 0.04, 0}}, 0};
    Lessons lessons{.mistakes = {}, .opening = errors_in(Rule::Standard, Opening::Swap2, "h8 h9 i9 black")};
    reviewed.agree_with(lessons);
    EXPECT_FALSE(reviewed.decisive);
}

TEST(Lessons, NoLongerPraiseAMoveThatTheFullAnalysisFaults) {
    for (const Grade grade : {Grade::Good, Grade::Inaccuracy}) {
        Lessons lessons{.mistakes = {}, .best = Highlight{0}};
        Review{{{Colour::White, at("g7"), at("j8"), grade, 0.5, 0.45}}}.agree_with(lessons);
        EXPECT_EQ(lessons.best.has_value(), grade == Grade::Good);
    }
}

TEST(Threats, ListsEachFourAndOpenThreeOnce) {
    const auto threats =
        threats_of(board_of("c8 d8 e8 a1 a2 a4 a5 k3 l3 m3", "j3"), Rule::Freestyle, Colour::Black);
    ASSERT_EQ(threats.size(), 2U);
    EXPECT_EQ(threats[0].next, std::vector{at("a3")});
    EXPECT_EQ(threats[1].stones, (std::vector{at("c8"), at("d8"), at("e8")}));
}

}  // namespace
}  // namespace gomoku::coach
