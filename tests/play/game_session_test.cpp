#include "gomoku/play/game_session.hpp"

#include <gtest/gtest.h>

#include <csignal>
#include <thread>

#include <fmt/format.h>

#include "gomoku/bots/computer.hpp"
#include "gomoku/bots/decisions.hpp"
#include "support/games.hpp"

namespace gomoku::play {
namespace {

using namespace std::chrono_literals;

TEST(Controller, ClocksGainTheirIncrementStopWhenHeldAndRunOut) {
    GameSession game({GameState({.time = {1, 5}})}, {});
    game.update(1h);
    game.act(action::Place{at("h8")});
    game.update(10s);
    game.act(action::Place{at("h9")});
    EXPECT_EQ(game.state().time_left(Player::Second), 55s);
    game.hold_clocks(true);
    game.update(1h);
    EXPECT_EQ(game.state().time_left(Player::First), 60s);
    game.hold_clocks(false);
    game.update(61s);
    EXPECT_EQ(game.state().outcome(), (Outcome{Colour::White, Ending::Time}));
}

TEST(Controller, TheComputerPlaysEitherSwap2Role) {
    for (const Colour opens_with : kColours) {
        Options options = against_level(1, opens_with);
        options.opening = Opening::Swap2;
        const bool human_opens = opens_with == Colour::Black;
        GameSession game({played(options, human_opens ? "h8 a1 h9" : "")}, {});
        game.wait_for_computer();
        const Match& match = game.state().match();
        EXPECT_EQ(match.game().moves().size(), 3U);
        EXPECT_EQ(match.prompt().value().task, human_opens ? Task::Place : Task::Choose);
        EXPECT_EQ(match.colour_of(game.local_player().value()), Colour::White)
            << "it takes Black when Black is far ahead";
    }
}

TEST(Controller, AnAnswerToAnUndoneMoveIsDropped) {
    const TempFolder folder;
    const Seat engine{.kind = Seat::Kind::Outside, .program = folder.fake_engine("0,0|1,0")};
    GameSession game({played({.seats = {{Seat{}, engine}}}, "h8")}, {});
    while (!os::is_present(folder / "heard") || !os::read_file(folder / "heard").ends_with("DONE\n"))
        std::this_thread::sleep_for(1ms);
    game.offer(OfferKind::Undo);
    game.update(1s);
    EXPECT_EQ(game.state().game().board().stone_count(), 0);
    game.act(action::Place{at("c3")});
    game.wait_for_computer();
    EXPECT_EQ(game.state().game().board(), board_of("c3", "b15"));
}

#ifndef _WIN32
TEST(Controller, AnUndoOrAResignationStopsTheThinking) {
    for (const bool resigns : {false, true}) {
        const TempFolder folder;
        const std::filesystem::path asked = folder / "process";
        const Seat engine{.kind = Seat::Kind::Outside, .program = folder.fake_engine("hang")};
        GameSession game({played({.seats = {{Seat{}, engine}}}, "h8")}, {});
        while (!os::is_present(asked)) std::this_thread::sleep_for(1ms);
        const auto process = static_cast<pid_t>(to_integer(os::read_file(asked)).value());
        ASSERT_EQ(::kill(process, 0), 0);
        resigns ? static_cast<void>(game.act(action::Resign{})) : game.offer(OfferKind::Undo);
        for (int wait = 0; wait < 3'000 && ::kill(process, 0) == 0; ++wait) std::this_thread::sleep_for(10ms);
        EXPECT_NE(::kill(process, 0), 0);
    }
}
#endif

TEST(Computer, GivesNoAnswerToAQuestionThatWasWithdrawn) {
    bots::Computer computer(Seat::at_level(1), 1);
    for (const bool withdrawn : {false, true}) {
        computer.ask(Match(), {});
        computer.wait();
        if (withdrawn) computer.withdraw();
        EXPECT_EQ(computer.poll().has_value(), !withdrawn);
    }
}

TEST(Controller, TheComputerDoesNotMoveAfterLosingAndTheHumanNotOutOfTurn) {
    GameSession lost({played(against_level(3), "h8 a1 h9 a3 h10 a5 h11 a7 h12")}, {});
    lost.wait_for_computer();
    EXPECT_EQ(lost.state().game().moves().size(), 9U);
    GameSession waiting({played(against_level(3), "h8")}, {});
    EXPECT_EQ(waiting.act(action::Place{at("a1")}), Refusal::NotYourTurn);
}

TEST(Controller, OnlyAStrongLevelResignsAndOnlyIfAllowedAndProvedLost) {
    const auto resigns = [](int level, bool may_resign, const char* moves) {
        GameSession game({played(against_level(level), moves)}, {.may_resign = [=] { return may_resign; }});
        game.wait_for_computer();
        return game.state().outcome() == Outcome{Colour::Black, Ending::Resignation};
    };
    const char* lost = "h8 a1 h9 a3 h10 a5 h11";
    EXPECT_TRUE(resigns(kFirstStrongLevel, true, lost));
    EXPECT_FALSE(resigns(kFirstStrongLevel, false, lost));
    EXPECT_FALSE(resigns(kFirstStrongLevel - 1, true, lost));
    EXPECT_FALSE(resigns(kFirstStrongLevel, true, "h8"));
}

TEST(Controller, AnOutsideEnginesFoulLoses) {
    const TempFolder folder;
    const Seat engine{.kind = Seat::Kind::Outside, .program = folder.fake_engine("7,7")};
    GameSession game({played({.rule = Rule::Renju, .seats = {{engine, Seat{}}}}, "f8 a1 g8 a3 h9 a5 h10 a7")},
                     {});
    game.wait_for_computer();
    EXPECT_EQ(game.state().outcome(), (Outcome{Colour::White, Ending::Foul}));
}

TEST(Draws, TheComputerAcceptsOnlyADrawnLookingGame) {
    for (const char* moves : {"", "h8 a1", "a1 h8 a15 h9 o1 i8 o15 i9"}) {
        GameSession game({played(against_level(3), moves)}, {});
        game.offer(OfferKind::Draw);
        game.wait_for_computer();
        EXPECT_EQ(game.take_news(), OfferNews::Declined);
        EXPECT_TRUE(game.state().awaits_human()) << moves;
    }
    // The top row is open, and the rest is blocked.
    Board board = drawn_board();
    for (int column = 0; column < kClassicSize; ++column) board.set({0, column}, std::nullopt);
    EXPECT_TRUE(bots::accepts_draw(Game(Rule::Freestyle, board), Colour::White));
    for (const Colour colour : kColours) {
        for (int column = 5; column < 9; ++column) board.set({0, column}, colour);
        EXPECT_FALSE(bots::accepts_draw(Game(Rule::Freestyle, board), Colour::White)) << "one side has won";
    }
}

/// How often a game is rated in which `meddle` has its turn, and the human then resigns after `moves` each.
template <class Meddle>
int ratings_with(Meddle meddle, int moves = 3, Opened opened = {GameState(against_level(kBlockerLevel))}) {
    int ratings = 0;
    GameSession game(std::move(opened), {.rate = [&](const GameState&) {
                         return RatingChange{0, 1.0 * ++ratings};
                     }});
    for (int move = 0; move < moves; ++move) {
        game.act(action::Place{{0, 4 * move}});
        game.wait_for_computer();
    }
    meddle(game);
    game.act(action::Resign{});
    game.update(1s);
    return ratings;
}

TEST(Rating, CountsAnUnaidedGameOfSomeLengthOnce) {
    const auto nothing = [](GameSession&) {};
    EXPECT_EQ(ratings_with(nothing), 1);
    EXPECT_EQ(ratings_with(nothing, 2), 0);
    EXPECT_EQ(
        ratings_with(nothing, 3, {GameState({.size = 14, .seats = against_level(kBlockerLevel).seats})}), 0);
    EXPECT_EQ(ratings_with(nothing, 3, {played(against_level(kBlockerLevel), "h8 i9")}), 0) << "a copy";
    EXPECT_EQ(
        ratings_with(nothing, 3, open_document({GameState(against_level(kBlockerLevel)).full_record()}, {})),
        0)
        << "an empty board from a link";
    EXPECT_EQ(ratings_with([](GameSession& game) { game.note_help(); }), 0);
    EXPECT_EQ(ratings_with([](GameSession& game) { game.add_variation(node_at(game.state(), 0), at("h8")); }),
              0);
    EXPECT_EQ(ratings_with([](GameSession& game) { game.offer(OfferKind::Undo), game.redo(); }), 0);
    EXPECT_EQ(
        ratings_with([](GameSession& game) { game.act(action::Resign{}), game.offer(OfferKind::Undo); }), 1);
}

}  // namespace
}  // namespace gomoku::play
