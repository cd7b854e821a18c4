#include <gmock/gmock.h>

#include "gomoku/gui/engine_lines.hpp"
#include "gomoku/gui/prospects.hpp"
#include "gomoku/gui/study/move_map.hpp"
#include "support/games.hpp"

namespace gomoku::gui {
namespace {

using analysis::Candidate;

/// Every free point: the first `losing` are proved lost, and the others hold.
std::vector<Candidate> map_with(std::size_t losing) {
    std::vector<Candidate> moves;
    for (const Point point : Board().free_points()) {
        Candidate move{.line = {point}, .holds = moves.size() >= losing};
        if (!move.holds) move.proof = {Colour::White, 4};
        moves.push_back(move);
    }
    return moves;
}

TEST(Marks, AMapMarksOnlyTheExceptions) {
    for (const auto& [losing, kind, legend] : {std::tuple(3U, Sign::Kind::ProvedLoss, "No series of threats"),
                                               std::tuple(222U, Sign::Kind::Estimate, "proved lost.")}) {
        BoardPicture picture;
        mark_move_map(picture, map_with(losing), Colour::Black);
        ASSERT_EQ(picture.marks.size(), 3U);
        EXPECT_EQ(picture.marks.front().sign.kind, kind);
        EXPECT_THAT(move_map_legend(map_with(losing), Colour::Black), testing::HasSubstr(legend));
    }
}

TEST(Marks, AWinThatOnlyTheSearchSeesHasTheSignOfAnEstimate) {
    const analysis::Fact fact{.estimate = {{.score = engine::win_in(5)}}, .line = {at("h8")}};
    const Sign sign = sign_for(analysis::candidate_of(fact, Colour::Black), Colour::Black);
    EXPECT_EQ(sign.kind, Sign::Kind::Estimate);
    EXPECT_EQ(sign.text, "+3?");
}

TEST(Marks, TheBestStandsOutAndWhatItCoversBecomesATag) {
    EngineLines lines;
    lines.update(Game(),
                 {.candidates = {{.line = {at("h8")}, .chance = 0.6}, {.line = {at("i9")}, .chance = 0.5}},
                  .depth = 3},
                 true, {}, {});
    BoardPicture picture{.marks = {{Mark::Kind::Label, at("h8"), {}, "A"}}};
    lines.mark(picture);
    ASSERT_EQ(picture.marks.size(), 3U);
    EXPECT_FALSE(picture.marks[0].sign.is_best);
    EXPECT_TRUE(picture.marks[1].sign.is_best && picture.marks[1].point == at("h8"));
    EXPECT_TRUE(picture.marks[2].kind == Mark::Kind::Tag && picture.marks[2].text == "A");
}

TEST(Marks, ALineOnTheBoardGoesOnFromTheGamesNumbersAndCountsAPass) {
    const Game game = Game().after(at("h8"));
    EngineLines lines;
    lines.update(game, {.candidates = {{.line = {at("i9"), Move(), at("j10")}}}}, false, {}, {});
    BoardPicture picture;
    EXPECT_FALSE(lines.preview(picture, at("a1")));
    EXPECT_TRUE(lines.preview(picture, at("i9")));
    ASSERT_EQ(picture.marks.size(), 2U);
    EXPECT_TRUE(picture.marks[0].text == "2" && picture.marks[0].stone == Colour::White);
    EXPECT_TRUE(picture.marks[1].text == "4" && picture.marks[1].stone == Colour::White);
}

}  // namespace
}  // namespace gomoku::gui
