#include "gomoku/play/game_state.hpp"

#include <gtest/gtest.h>

#include "gomoku/play/cursor.hpp"
#include "support/games.hpp"

namespace gomoku::play {
namespace {

using namespace std::chrono_literals;

TEST(GameState, UndoReturnsToTheHumansLastTurn) {
    GameState state = played(against_level(1), "h8 i9 h9 i10 h10");
    state.undo();
    EXPECT_EQ(state.game().moves().size(), 4U);
    state.undo();
    EXPECT_EQ(state.game().board(), board_of("h8", "i9"));
    state.redo();
    EXPECT_EQ(state.game().moves().size(), 4U);
    EXPECT_FALSE(state.is_rated());
    EXPECT_FALSE(played(against_level(1, Colour::White), "h8").can_undo());
}

TEST(GameState, ANewMoveReplacesUndoneOnes) {
    GameState state = played({}, "h8 i9 h9");
    state.undo();
    state.undo();
    place(state, "i9 a1");
    EXPECT_THAT(contents_of(state.tree()), testing::ElementsAre("", "h8 ", "h8 i9 ", "h8 i9 a1 "));
}

TEST(GameState, ANewMoveReplacesNothingElse) {
    const auto keeps_all = [](GameState state, const auto& go_back) {
        go_back(state);
        const auto before = contents_of(state.tree());
        place(state, "o15");
        return testing::Value(contents_of(state.tree()), testing::IsSupersetOf(before));
    };
    const auto undo = [](GameState& state) { state.undo(); };
    EXPECT_TRUE(keeps_all(state_of("(;B[hh];W[aa]C[A comment.])"), undo));
    EXPECT_TRUE(keeps_all(played({}, "h8 a1 h9 a3 h10 a5 h11 a7 h12"), undo)) << "a finished game";
    EXPECT_TRUE(
        keeps_all(played({}, "h8 i9 h9"), [](GameState& state) { state.play_from(node_at(state, 1)); }));
    EXPECT_TRUE(keeps_all(played({}, "h8 i9 h9"), [](GameState& state) {
        state.play_from(node_at(state, 2));
        state.undo();
    }));
    EXPECT_TRUE(keeps_all(played({}, "h8 i9"), [](GameState& state) {
        const auto undone = state.tip();
        state.undo();
        state.add_variation(undone, at("c3"));
    }));
}

TEST(GameState, AResultKeepsWhatFollowsTheTip) {
    for (const Action& ending : {Action(action::Resign{}), Action(action::RunOutOfTime{})}) {
        GameState state = state_of("(;B[hh];W[ii]C[Solid.](;B[jj])(;B[aa]C[Odd.]))");
        const auto all = contents_of(state.tree());
        state.play_from(node_at(state, 1));
        act(state, ending);
        const GameState again = state_of(as_sgf(state));
        EXPECT_EQ(contents_of(again.tree()), all);
        EXPECT_EQ(again.game().moves().size(), 1U);
        EXPECT_EQ(again.outcome().value().winner, Colour::Black);
    }
}

TEST(GameState, PlayingFromInsideTheOpeningKeepsItsRule) {
    GameState state = played({.opening = Opening::Swap2}, "h8 i9");
    state.play_from(node_at(state, 1));
    place(state, "a1 a2");
    EXPECT_EQ(state.match().prompt().value().task, Task::Choose);
    act(state, action::Choose{Choice::Black});
    place(state, "a3 a4");

    state.play_from(node_at(state, 4));
    EXPECT_EQ(state.match().holder_of(Colour::Black), Player::Second)
        << "the choice was made on these stones";
    auto node = node_at(state, 2);
    for (const char* name : {"c3", "c4", "c5"}) node = state.add_variation(node, at(name));
    state.play_from(node);
    EXPECT_EQ(line_text(state.game().moves()), "h8 a1 c3 ") << "but not on these";
    EXPECT_EQ(state.match().prompt().value().task, Task::Choose);
}

TEST(GameState, EachLineKeepsItsOwnChoice) {
    GameState state = played({.opening = Opening::Swap2}, "h8 h9 g7");
    act(state, action::Choose{Choice::Black});
    place(state, "b2 c3");
    state.play_from(node_at(state, 2));
    place(state, "j10");
    act(state, action::Choose{Choice::White});

    state = state_of(as_sgf(state));
    EXPECT_EQ(state.match().holder_of(Colour::Black), Player::First);
    state.play_from(state.tree().end_of_line(state.tree().children(node_at(state, 2)).all().back()));
    EXPECT_EQ(line_text(state.game().moves()), "h8 h9 g7 b2 c3 ");
    EXPECT_EQ(state.match().holder_of(Colour::Black), Player::Second);
}

TEST(GameState, UndoTakesBackTheHumansChoiceOrTheStoneBeforeTheComputers) {
    for (const Colour opens_with : kColours) {
        GameState state =
            played({.seats = against_level(1, opens_with).seats, .opening = Opening::Swap2}, "h8 h9 g7");
        act(state, action::Choose{Choice::Black});
        state.undo();
        EXPECT_TRUE(state.awaits_human());
        EXPECT_EQ(state.game().moves().size(), opens_with == Colour::Black ? 2U : 3U);
        expect_equal(state_of(as_sgf(state)), state);
    }
}

TEST(GameState, AnUndoEarnsNoTime) {
    GameState state({.time = {1, 30}});
    for (int round = 0; round < 4; ++round) {
        place(state, "h8");
        state.undo();
    }
    place(state, "h8 h9");
    EXPECT_EQ(state.time_left(Player::First), 60s);
    state.spend(58s);
    for (int round = 0; round < 4; ++round) {
        place(state, "i8");
        EXPECT_EQ(state.time_left(Player::First), 32s);
        if (round == 2) state = state_of(as_sgf(state));
        state.undo();
        EXPECT_EQ(state.time_left(Player::First), 2s);
    }
    state.redo();
    EXPECT_EQ(state.time_left(Player::First), 32s);
    state.play_from(node_at(state, 0));
    EXPECT_EQ(state.time_left(Player::Second), 60s);
}

TEST(GameState, EachMoveHasItsOwnLimitWhichNoReloadRenews) {
    GameState state({.time = {.move_seconds = 20}});
    place(state, "h8");
    state.spend(15s);
    place(state, "h9");
    state.spend(12s);
    EXPECT_EQ(state_of(as_sgf(state)).clock(), state.clock());
    EXPECT_THAT(as_sgf(state), testing::HasSubstr(R"("version":3)"));
    state.undo();
    EXPECT_EQ(state.time_left(Player::Second), 20s);
    state.spend(1s);
    place(state, "i9");
    EXPECT_EQ(state.clock().left(), (PerPlayer<Milliseconds>{{20s, 20s}}));
    state.spend(20s);
    EXPECT_TRUE(state.clock().has_run_out(state.match()));
}

TEST(GameState, NamesAndClocksStayWithThePlayersThroughASwap) {
    const Options options{.opening = Opening::Swap2, .time = {1, 5}};
    GameState state({.names = {{"Opener", "Chooser"}}}, storage::Resumption::fresh(options));
    place(state, "h8");
    state.spend(10s);
    place(state, "i9 j8");
    act(state, action::Choose{Choice::Black});
    EXPECT_EQ(state.record().names[Colour::Black], "Chooser");
    EXPECT_EQ(state.time_left(Player::First), 50s) << "the opening has no increment";
    place(state, "a1");
    EXPECT_EQ(state.time_left(Player::First), 55s);
    EXPECT_EQ(state_of(as_sgf(state)).record().names[Colour::Black], "Chooser");
    state.play_from(node_at(state, 0));
    EXPECT_EQ(state.record().names[Colour::Black], "Opener");
}

TEST(GameState, PlaysOnThroughRemarksAndSetUpsAndKeepsThem) {
    GameState state = state_of("(;RE[Void];B[hh];W[aa];AW[bb]PL[W];W[cc]TR[cc];C[Now think.])");
    place(state, "o1");
    EXPECT_EQ(state.game().board(), board_of("h8 o1", "a15 b14 c13"));
    state.undo();
    state.undo();
    EXPECT_FALSE(state.can_undo()) << "the set-up is where play began";
    place(state, "o15");
    const std::string text = as_sgf(state);
    for (const char* kept : {"AW[bb]PL[W]", "W[cc]TR[cc];C[Now think.];B[oo]"})
        EXPECT_THAT(text, HasSubstr(kept));
    EXPECT_THAT(text, testing::Not(HasSubstr("Void"))) << "the game has gone on since";
    expect_equal(state_of(text), state);
    EXPECT_THAT(as_sgf(state_of("(;RE[Void];B[hh])")), HasSubstr("RE[Void]"));
}

TEST(Cursor, FollowsTheGameUntilItIsMovedAway) {
    GameState state = played({}, "h8 i9");
    Cursor cursor(state);
    place(state, "j8");
    cursor.refresh();
    EXPECT_EQ(cursor.game().last_move(), at("j8"));
    cursor.step(-2);
    place(state, "a1");
    cursor.refresh();
    EXPECT_EQ(cursor.game().last_move(), at("h8"));
    EXPECT_EQ(cursor.match().on_turn(), Player::Second);
    cursor.step(99);
    EXPECT_FALSE(cursor.is_off_tip());
}

TEST(Cursor, ReturnsWhenItsMoveIsReplaced) {
    GameState state = played({}, "h8 i9");
    state.undo();
    Cursor cursor(state);
    cursor.step(1);
    place(state, "a1");
    cursor.refresh();
    EXPECT_EQ(cursor.node(), state.tip());
}

}  // namespace
}  // namespace gomoku::play
