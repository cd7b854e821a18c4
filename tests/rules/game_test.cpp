#include <gtest/gtest.h>

#include "support/boards.hpp"
#include "support/files.hpp"

namespace gomoku {
namespace {

/// Counts along every line of the board, with no shortcuts.
bool has_five(const Board& board, Colour colour, Rule rule) {
    for (const Point first : board.points_with(colour)) {
        for (const Point step : kDirections) {
            int length = 0;
            while (board.at(first + step * length) == colour) ++length;
            const bool is_shut_in = can_shut_in(rule) && board.at(first - step) == opponent(colour) &&
                                    board.at(first + step * 5) == opponent(colour);
            if (board.at(first - step) != colour &&
                ((length == 5 && !is_shut_in) || (length > 5 && overline_wins(rule, colour))))
                return true;
        }
    }
    return false;
}

TEST(Game, AgreesWithABruteForceReferee) {
    Random random(1);
    int fives = 0;
    for (int round = 0; round < 150; ++round) {
        const int size = random.between(5, 11);
        Game game(random.pick(kRules), Board(size));
        while (!game.outcome()) {
            const Colour mover = game.to_move();
            game.play(random.pick(game.board().free_points()));
            const bool won = game.outcome() && game.outcome()->ending == Ending::Five;
            ASSERT_EQ(won, has_five(game.board(), mover, game.rule()));
            ASSERT_TRUE(game.outcome() || !game.board().is_full());
            fives += won ? 1 : 0;
        }
    }
    EXPECT_GT(fives, 50);
}

TEST(Game, WinsCountAtEveryEdgeButDoNotWrap) {
    for (const char* four :
         {"a1 b1 c1 d1", "e15 d15 c15 b15", "o1 o2 o3 o4", "o15 n14 m13 l12", "o1 n2 m3 l4"}) {
        EXPECT_FALSE(five_points(Game(Rule::Freestyle, board_of(four)), Colour::Black).empty()) << four;
    }
    EXPECT_FALSE(Game(Rule::Freestyle, board_of("m8 n8 o8 a7 b7")).outcome());
}

TEST(Game, ThreeAndTwoJoinedIntoSixWinOnlyWhereOverlinesDo) {
    const auto result = [](Rule rule, Colour colour) {
        const char* stones = "c8 d8 e8 g8 h8";
        Game game(rule, colour == Colour::Black ? board_of(stones) : board_of("", stones), colour);
        game.play(at("f8"));
        return game.outcome().value_or(Outcome{}).winner;
    };
    EXPECT_EQ(result(Rule::Freestyle, Colour::Black), Colour::Black);
    EXPECT_EQ(result(Rule::Standard, Colour::White), std::nullopt);
    EXPECT_EQ(result(Rule::Renju, Colour::White), Colour::White);
    EXPECT_EQ(result(Rule::Renju, Colour::Black), Colour::White);
}

TEST(Game, AFullBoardIsADrawAndUndoReopensIt) {
    Board board = drawn_board();
    board.set({0, 0}, std::nullopt);
    Game game(Rule::Freestyle, board);
    game.play(Point{0, 0});
    EXPECT_EQ(game.outcome(), (Outcome{std::nullopt, Ending::FullBoard}));
    EXPECT_EQ(error_of([&] { game.play(Move()); }), "the game is over");
    game.undo();
    EXPECT_EQ(game.board(), board);
    EXPECT_FALSE(game.outcome());
}

TEST(Game, RefusesBadPointsAndSizes) {
    Game game = game_of("h8");
    EXPECT_THAT(error_of([&] { game.play(at("h8")); }), HasSubstr("taken"));
    EXPECT_THAT(error_of([&] { game.play(Point{15, 0}); }), HasSubstr("off the board"));
    EXPECT_THAT(error_of([] { return Board(23); }), HasSubstr("5 to 22"));
}

TEST(Renju, JudgesEachKindOfFoul) {
    const auto foul = [](const char* black, const char* white = "") {
        return foul_at(board_of(black, white), at("h8"), Colour::Black, Rule::Renju);
    };
    EXPECT_EQ(foul("f8 g8 h9 h10"), Foul::DoubleThree);
    EXPECT_EQ(foul("f8 g8 h9 h10", "e8"), std::nullopt) << "a blocked three";
    EXPECT_EQ(foul("e8 f8 g8 h9 h10"), std::nullopt) << "a four and a three";
    EXPECT_EQ(foul("e8 f8 g8 h9 h10 h11"), Foul::DoubleFour);
    for (const char* one_line : {"e8 g8 i8 k8", "e8 f8 i8 k8 l8", "d8 e8 f8 j8 k8 l8"})
        EXPECT_EQ(foul(one_line), Foul::DoubleFour) << one_line;
    EXPECT_EQ(foul("e8 f8 g8 i8 j8"), Foul::Overline);
    EXPECT_EQ(foul("e8 f8 g8 i8 j8 h9 h10 h11 h12"), std::nullopt) << "five comes first";
    EXPECT_EQ(foul("f8 i8 h9 h10 g5 g6 g7 g11", "i9 f7"), std::nullopt)
        << "g8, which would open the row, makes two fours";
}

TEST(Omok, ForbidsOnlyDoubleThreesButToBothSides) {
    const auto foul = [](const char* own, const char* other = "") {
        const auto blacks = foul_at(board_of(own, other), at("h8"), Colour::Black, Rule::Omok);
        EXPECT_EQ(foul_at(board_of(other, own), at("h8"), Colour::White, Rule::Omok), blacks);
        return blacks;
    };
    EXPECT_EQ(foul("f8 g8 h9 h10"), Foul::DoubleThree);
    EXPECT_EQ(foul("e8 f8 h9 h11"), Foul::DoubleThree) << "split threes";
    EXPECT_EQ(foul("f8 g8 h9 h10 i9 j10 k11"), Foul::DoubleThree) << "a four does not excuse it";
    EXPECT_EQ(foul("f8 g8 h9 h10 i9 j10 k11 l12"), std::nullopt) << "a five does";
    EXPECT_EQ(foul("f8 g8 h9 h10", "e8"), std::nullopt) << "a blocked three";
    EXPECT_EQ(foul("e8 f8 g8 h9 h10 h11"), std::nullopt) << "two fours";
    EXPECT_EQ(foul("e8 f8 g8 i8 j8"), std::nullopt) << "six";
    EXPECT_EQ(foul("f8 i8 h9 h10 g5 g6 g7 g11", "i9 f7"), Foul::DoubleThree) << "g8 may make two fours";
    EXPECT_EQ(foul("e8 g8 k8 h9 h10", "d8"), std::nullopt)
        << "a row that can make only two fours is no three";
}

TEST(Notation, ClassicAndTournamentNamesDiffer) {
    const Namer classic{Notation::Classic, 15};
    EXPECT_EQ(classic.parse(" C12 "), (Point{2, 11}));
    EXPECT_EQ(Namer{}.parse("c12"), (Point{3, 2}));
    EXPECT_EQ(classic(Point{14, 0}), "o1");
    for (const char* bad : {"", "12", "c", "c-1", "c1x", "c99999999999999999999"})
        EXPECT_FALSE(classic.parse(bad)) << bad;
}

}  // namespace
}  // namespace gomoku
