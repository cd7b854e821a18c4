#include "gomoku/coach/sentences.hpp"

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "gomoku/coach/defence.hpp"
#include "support/boards.hpp"

namespace gomoku::coach {
namespace {

Game black_to_move(const char* black, const char* white, Rule rule = Rule::Freestyle) {
    return Game(rule, board_of(black, white), Colour::Black);
}

Reason loss_by(const Game& game, const char* move, Move better, bool needs_a_four = false) {
    const auto gets = refutation_of(game, at(move), {.nodes = 50'000}).line;
    return find_reason(game, at(move), {.gets = gets, .better = better, .needs_a_four = needs_a_four});
}

TEST(Shapes, AreThoseThatAPlayerWouldName) {
    struct Case {
        const char* black;
        const char* white;
        Shape shape;
    };
    for (const Case& expected :
         {Case{"a1", "", Shape::None}, Case{"i8", "", Shape::OpenTwo},
          Case{"i8 j8", "k8", Shape::ClosedThree}, Case{"i8 h9", "", Shape::TwoLines},
          Case{"i8 k8", "", Shape::OpenThree}, Case{"i8 j8", "f8 l8", Shape::ClosedThree},
          Case{"i8 j8 h9 h10", "", Shape::DoubleThree}, Case{"i8 k8 l8", "", Shape::Four},
          Case{"i8 j8 k8 h9 h10", "l8", Shape::FourThree}, Case{"e8 g8 i8 k8", "", Shape::DoubleFour},
          Case{"i8 j8 k8", "", Shape::OpenFour}, Case{"f8 g8 i8 j8", "", Shape::Five}}) {
        const Board board = board_of(expected.black, expected.white);
        EXPECT_EQ(formation_at(board, Rule::Freestyle, Colour::Black, at("h8")).shape, expected.shape)
            << expected.black;
    }
}

TEST(Sentences, ABetterMoveIsNotNamedTwice) {
    const Game game = black_to_move("b4 e5 g5 e6 d3", "c4 d4 e4 f5 f6");
    EXPECT_EQ(
        explanation(loss_by(game, "o15", at("f4")), {}),
        "This move loses by force. The opponent can then win with a four-three at f4. Better was to take "
        "that point first.");
}

TEST(Sentences, TellTheWrongEnd) {
    const Game game = black_to_move("g9 h9 g8 h7 h6 i6", "e9 f9 f8 h8 f7 g7");
    const Reason reason = loss_by(game, "f10", at("f6"));
    EXPECT_EQ(reason.motif, Motif::WrongEnd);
    EXPECT_THAT(explanation(reason, {}),
                testing::AllOf(testing::StartsWith("This blocks the open three f7-f9 at the wrong end."),
                               testing::EndsWith("Better was to block it at f6.")));
}

TEST(Sentences, TellAFourSpentForNothing) {
    const Game game = black_to_move("b2 c2 d2 h9", "a2 h8 i9 k4");
    EXPECT_EQ(explanation(find_reason(game, at("e2"), {.better = at("i8")}), {}).substr(0, 31),
              "This four is spent for nothing:");
}

TEST(Sentences, TellABlockThatWouldBeForbidden) {
    const Game game = black_to_move("i1 c5 d5 e6 e7", "h2 g3 f4 b8 g7", Rule::Renju);
    const Reason reason = loss_by(game, "o15", at("d6"));
    EXPECT_EQ(reason.motif, Motif::ForbiddenBlock);
    EXPECT_THAT(fault(reason, {}), testing::HasSubstr("foul trap"));
}

TEST(Sentences, WithoutATacticSayWhatTheBetterMoveBuildsAndStops) {
    const Game game = black_to_move("h8 i8", "j9 j10");
    EXPECT_EQ(explanation(find_reason(game, at("a1"), {.better = at("j11")}), {}),
              "Early on, play right beside the other stones, to block and to build at once. Better was j11. "
              "A stone there takes a point where the opponent "
              "could make an open three.");
    EXPECT_EQ(explanation(find_reason(game, at("h7"), {.better = at("g8"), .answer = at("j11")}), {}),
              "The opponent can now take the lead with an open three at j11. Better was g8. A stone there "
              "makes an open three.");
    EXPECT_EQ(explanation(find_reason(game, at("h7"), {.better = at("a1")}), {}), "");
}

TEST(Sentences, NameTheThreatOfEachStep) {
    const Game game = black_to_move("b4 c4 d4 e5 e6", "a4");
    std::vector<std::string> told;
    for (const Step& step :
         steps_of(game, std::vector{at("e4"), at("f4"), at("e7"), at("e8"), at("e3")}, Colour::Black))
        told.push_back(narration(step, {}));
    using testing::StartsWith;
    EXPECT_THAT(told, testing::ElementsAre(StartsWith("A four-three"), StartsWith("Forced"),
                                           StartsWith("An open four"), StartsWith("This stops one five"),
                                           StartsWith("Five")));
}

}  // namespace
}  // namespace gomoku::coach
