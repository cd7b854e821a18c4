#pragma once

#include <gtest/gtest.h>

#include "gomoku/coach/reason.hpp"
#include "support/boards.hpp"

namespace gomoku::coach {

/// Replays on the plain board what `reason` says of `played`.
inline void expect_true_claim(Game game, Move played, const Reason& reason) {
    const Colour winner = reason.is_missed_win() ? game.to_move() : opponent(game.to_move());
    const Game before = game;
    if (!reason.is_missed_win()) game.play(played);
    const bool is_by_fours = reason.combination != Motif::DoubleThree &&
                             reason.combination != Motif::Threats && reason.combination != Motif::FoulTrap;
    EXPECT_TRUE(is_winning_line(game, reason.line, winner, is_by_fours));
    for (const Point stone : reason.stones) EXPECT_EQ(game.board().at(stone), winner);
    if (reason.motif == Motif::UnblockedFour) {
        EXPECT_FALSE(five_points(before, winner).empty());
    }
    if (reason.motif == Motif::UnblockedThree || reason.motif == Motif::WrongEnd) {
        EXPECT_EQ(reason.stones.size(), 3U);
    }
    if (reason.better) {
        EXPECT_NE(reason.better->point, played);
        EXPECT_TRUE(before.board().is_free(reason.better->point) && !before.foul(reason.better->point));
    }
}

}  // namespace gomoku::coach
