#include "gomoku/engine/move_order.hpp"

#include <gtest/gtest.h>

#include <set>

#include "gomoku/engine/correction.hpp"

namespace gomoku::engine {
namespace {

TEST(MovePicker, HandsOutEachMoveOnceAndTheBestFirst) {
    for (const int count : {0, 1, 16, 17, kMostPoints}) {
        Cells moves;
        for (Cell cell = 1; cell <= count; ++cell) moves.push(cell);
        const auto order =
            MovePicker(moves, [](int index) { return index * 7 % 10 - kPolicyBound; }).pop_all();
        EXPECT_TRUE(std::ranges::is_sorted(order, std::greater(), &MovePicker::Scored::priority));
        std::multiset<Cell> cells;
        for (const auto& move : order) cells.insert(move.cell);
        EXPECT_TRUE(std::ranges::equal(cells, moves)) << count;
    }
}

TEST(History, RemembersAnAnswerAndStaysWithinItsBound) {
    History history;
    const std::array tried{300, 301};
    for (int round = 0; round < 1000; ++round) history.reward(400, tried, 301, 1000);
    EXPECT_EQ(history.counter_move(400), 301);
    EXPECT_EQ(history.anywhere(301), History::kBound);
    EXPECT_EQ(history.after(400, 300), -History::kBound);
    EXPECT_EQ(history.after(401, 300), 0);
}

TEST(Correction, FollowsTheErrorInLikePositionsOnlyAndOnlySoFar) {
    Correction correction;
    const Correction::Kind kind{Colour::White, 400, 5};
    for (int round = 0; round < 1000; ++round) correction.learn(kind, -kInfinite, 6000);
    EXPECT_EQ(correction(kind), -128);
    EXPECT_EQ(correction({Colour::White, 400, 6}), -64);
    EXPECT_EQ(correction({Colour::Black, 400, 5}), 0);
}

}  // namespace
}  // namespace gomoku::engine
