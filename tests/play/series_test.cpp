#include "gomoku/play/next_game.hpp"

#include <gtest/gtest.h>

namespace gomoku::play {
namespace {

TEST(Series, TheScoreAndTheNamesFollowThePlayersWhoTakeTurnsToBegin) {
    GameState first;
    first.rename(Player::First, " Ann ");
    first.apply(Player::Second, action::Resign{});
    Opened next = rematch(first, {});
    GameState& second = next.state;
    const Series& series = next.series;
    EXPECT_EQ(second.record().names, (PerColour<std::string>{{"", "Ann"}}));
    EXPECT_EQ(series.usual_name(Player::First), "Player 2");
    EXPECT_EQ(series.score_of(Player::Second), "1");

    second.agree_to_draw();
    const Opened third = rematch(second, series);
    EXPECT_EQ(third.state.record().names, (PerColour<std::string>{{"Ann", ""}}));
    EXPECT_EQ(third.series.score_of(Player::First), "1½");
    EXPECT_EQ(third.series.score_of(Player::Second), "½");
}

TEST(Series, ALoneHumanKeepsTheirColourAndAnUnfinishedGameScoresNothing) {
    const GameState game(against_level(2, Colour::White));
    const Opened next = rematch(game, {});
    EXPECT_EQ(next.state.options(), game.options());
    EXPECT_FALSE(next.series.has_begun());
}

}  // namespace
}  // namespace gomoku::play
