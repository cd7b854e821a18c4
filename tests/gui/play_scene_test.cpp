#include <gtest/gtest.h>

#include "gomoku/records/classic.hpp"
#include "support/driver.hpp"
#include "support/regex.hpp"

namespace gomoku::gui {
namespace {

using namespace std::chrono_literals;

struct Play : testing::Test, Driver {};

TEST_F(Play, AFirstGameIsOneClickAwayAndTheReplyTakesAVisibleMoment) {
    click("one-player");
    play("h8");
    EXPECT_TRUE(shows("Thinking"));
    for (int frame = 0; frame < 30; ++frame) {
        std::this_thread::sleep_for(1ms);
        scenes().update(10ms);
        EXPECT_LE(scenes().wake(), kSoon) << "frames go on";
    }
    play("a1");
    EXPECT_EQ(stones(), 1);
    wait_for("Your move");
    EXPECT_EQ(stones(), 2);
    click("undo");
    EXPECT_EQ(stones(), 0);
    pick("more", "redo");
    EXPECT_EQ(stones(), 2);
}

TEST_F(Play, TheReplyIsDrawnEvenIfItArrivesBetweenTwoFrames) {
    click("one-player");
    play("h8");
    while (stones() == 1) {
        std::this_thread::sleep_for(1ms);
        window().show();
        scenes().update(5ms);
    }
    EXPECT_TRUE(scenes().needs_frame() && shows("Your move"));
}

TEST_F(Play, UndoAndLeavingCancelTheSearch) {
    start(against_level(kTopLevel));
    play("h8");
    press(SDLK_z, KMOD_CTRL);
    scenes().update(5s);
    EXPECT_EQ(stones(), 0);
    play("h8");
    click("menu");
    click("two-players");
    scenes().update(5s);
    EXPECT_FALSE(shows("Thinking"));
    EXPECT_EQ(stones(), 0);
}

TEST_F(Play, ClicksLandWhereTheyAreAimedAtAnySize) {
    click("two-players");
    for (const auto& [width, height] : {std::pair{900, 640}, {2560, 1440}, {1000, 1300}}) {
        resize(width, height);
        for (const Point point : {Point{0, 0}, Point{14, 14}, Point{3, 11}}) {
            click_at(place_of(point) + Vec{15, -15});
            EXPECT_EQ(state().game().last_move(), point);
            click("undo");
        }
    }
}

TEST_F(Play, AWinAtTheEdgeAndAFullBoardEndTheGameAtOnce) {
    click("two-players");
    play("a1 h8 a2 h9 a3 h10 a5 h12 a6 c3 a4 h11");
    EXPECT_TRUE(shows("Black wins") && shows("6 in a row"));
    EXPECT_EQ(stones(), 11);
    Board board = drawn_board();
    board.set(at("a15"), std::nullopt);
    drop(home().write("full.txt", records::write_classic({.start = board, .computer = {{false, true}}})));
    play("a15");
    EXPECT_TRUE(shows("Draw") && shows("The board is full"));
}

TEST_F(Play, NothingIsDrawnWhileIdle) {
    click("two-players");
    play("h8");
    context().game->flush();
    scenes().update(1s);
    window().show();
    scenes().update(30s);
    EXPECT_EQ(scenes().wake(), kNever);
    pointer(SDL_MOUSEMOTION, place_of(at("h8")) + Vec{1, 1});
    EXPECT_FALSE(scenes().needs_frame());
    pointer(SDL_MOUSEMOTION, place_of(at("a1")));
    EXPECT_TRUE(scenes().needs_frame()) << "the ghost stone moved";
}

TEST_F(Play, TheKeyboardAlonePlaysAGame) {
    for (const SDL_Keycode key : {SDLK_RETURN, SDLK_TAB, SDLK_UP, SDLK_RIGHT, SDLK_SPACE}) press(key);
    EXPECT_EQ(state().game().last_move(), at("i9"));
    press(SDLK_ESCAPE);
    EXPECT_TRUE(shows("Continue"));
    for (int stop = 0; stop < 20 && !scenes().input().state_of(node("quit")).focused; ++stop) press(SDLK_TAB);
    press(SDLK_RETURN);
    EXPECT_FALSE(scenes().is_running());
}

TEST_F(Play, AClickOnTheMenusBoardStartsOrContinuesAGameAndPlacesNoStone) {
    click("board");
    EXPECT_TRUE(stones() == 0 && state().lone_human());
    play("h8");
    settle();
    click("menu");
    const Vec corner = place_of(at("a1"));
    click_at(corner);
    click_at(corner, 2);
    EXPECT_EQ(stones(), 2);
}

TEST_F(Play, TheLevelFollowsTheRatingUnlessThePlayerChoseAnother) {
    const auto suited = [&] { return coach::even_level(context().progress->game_rating); };
    const auto lose = [&] {
        click("one-player");
        for (const char* name : {"a1", "o1", "a15"}) {
            play(name);
            wait_for("Your move");
        }
        pick("more", "resign");
        for (const char* id : {"confirm-resign", "menu"}) click(id);
    };
    lose();
    EXPECT_LT(suited(), kDefaultLevel);
    EXPECT_EQ(context().settings->level, suited());
    EXPECT_FALSE(has("suited-level"));
    pick("level", "level.5");
    lose();
    EXPECT_EQ(context().settings->level, 5);
    click("suited-level");
    EXPECT_EQ(context().settings->level, suited());
}

TEST_F(Play, ResigningAndDrawsAreConfirmedAndRated) {
    click("two-players");
    pick("more", "draw");
    click("agree");
    EXPECT_TRUE(shows("Draw") && shows("By agreement"));
    click("menu");
    start(against_level(kBlockerLevel));
    for (const char* name : {"a1", "o1", "a15"}) {
        play(name);
        wait_for("Your move");
    }
    pick("more", "resign");
    click("confirm-resign");
    EXPECT_TRUE(shows("You lost") && shows("You resigned") && shows("Your rating is now"));
    click("menu");
    EXPECT_TRUE(shows("suits you"));
}

TEST_F(Play, ResumesAfterARestartWithItsSettings) {
    pick("level", "level.4");
    start({Rule::Standard, 9});
    play("e5 d4 c3", 9);
    restart();
    EXPECT_TRUE(shows("Level 4"));
    click("continue");
    EXPECT_TRUE(shows("Standard · 9×9"));
    EXPECT_EQ(state().game().moves().size(), 3U);
}

TEST_F(Play, AsksBeforeLeavingAGameThatCouldNotBeKept) {
    home().write("data", "a file where the folder should be");
    click("two-players");
    play("h8");
    wait_for("not being kept");
    click("ok");
    click("menu");
    click("stay");
    EXPECT_EQ(stones(), 1);
    click("menu");
    click("leave");
    EXPECT_TRUE(shows("2 players"));
}

TEST_F(Play, TheSwap2ChoiceDecidesTheHumansColour) {
    for (const Colour colour : kColours) {
        start({.seats = against_level(1, Colour::White).seats, .opening = Opening::Swap2});
        wait_for("Take Black");
        click(colour == Colour::Black ? "choose.black" : "choose.white");
        EXPECT_EQ(state().match().colour_of(Player::Second), colour);
        click("menu");
    }
}

TEST_F(Play, AClockRunsOut) {
    start({.time = {1, 0}});
    play("h8 h9");
    scenes().update(59s);
    EXPECT_TRUE(shows("0:01"));
    scenes().update(1s);
    EXPECT_TRUE(shows("White wins") && shows("Black ran out of time"));
}

TEST_F(Play, ALimitForEachMoveIsChosenAmongTheClocks) {
    click("custom");
    pick("minutes", "minutes.13");
    click("start");
    EXPECT_TRUE(shows("10 s for each move") && shows("0:10"));
}

TEST_F(Play, ADrawOfferAtOneBoardStandsUntilTheOtherMoves) {
    start({});
    pick("more", "draw");
    play("h8");
    EXPECT_TRUE(shows("Black offers a draw"));
    play("h9");
    EXPECT_FALSE(has("agree"));
    pick("more", "draw");
    click("agree");
    EXPECT_TRUE(shows("By agreement"));
}

TEST_F(Play, FoulsAndOverlinesAreExplained) {
    start({Rule::Renju});
    play("f8 a1 g8 a3 h9 a5 h10 a7 h8");
    EXPECT_TRUE(shows("it makes a double three"));
    EXPECT_EQ(stones(), 8);
    click("menu");
    start({Rule::Standard});
    play("a1 h8 a2 h9 a3 h10 a5 h12 a6 c3 a4");
    EXPECT_TRUE(shows("asks for exactly five"));
}

TEST_F(Play, AFailingOutsideEngineGivesAMessageAndTheGameIsKept) {
    const auto program = home().fake_engine("exit");
    click("settings");
    click("add-engine");
    type("missing");
    press(SDLK_RETURN);
    EXPECT_TRUE(shows("no program"));
    drop(program);
    click("back");
    start({.seats = {{Seat{}, {.kind = Seat::Kind::Outside, .program = program}}}});
    play("h8");
    wait_for(kFakeEngine + " ended unexpectedly");
    click("use-level");
    wait_until([&] { return stones() == 2; });
}

TEST_F(Play, AnOutsideEnginesTimeIsASettingThatActsAtItsNextMove) {
    const auto program = home().fake_engine("0,0|1,0|2,0");
    context().settings.change([&](storage::Settings& settings) { settings.engines = {program}; });
    start({.seats = {{Seat{}, {.kind = Seat::Kind::Outside, .program = program}}}});
    play("h8");
    wait_for("Your move");
    pick("more", "settings");
    pick("engine-time", "engine-time.5000");
    EXPECT_TRUE(shows("5 s a move"));
    click("back");
    play("i8");
    wait_for("Your move");
    EXPECT_THAT(os::read_file(home() / "heard"), ContainsRegex("timeout_turn 2000.*timeout_turn 5000"));
}

TEST_F(Play, OmokPutsALevelInAnOutsideEnginesSeat) {
    const auto program = home().fake_engine("0,0");
    context().settings.change([&](storage::Settings& settings) {
        settings.engines = {program};
        settings.custom.seats[Player::Second] = {.kind = Seat::Kind::Outside, .program = program};
    });
    click("custom");
    click("details");
    pick("rule", "rule.omok");
    click("start");
    EXPECT_EQ(state().options().seats[Player::Second].kind, Seat::Kind::Level);
}

TEST_F(Play, TwoComputersFinishAGame) {
    start({.size = 7, .seats = {{Seat::at_level(3), Seat::at_level(0)}}});
    wait_for_node("review");
    EXPECT_TRUE(state().outcome());
}

TEST_F(Play, TryingAnotherMoveKeepsTheGamesLine) {
    click("two-players");
    play("h8 i9 j8");
    press(SDLK_LEFT);
    wheel(-1);
    play("a1");
    EXPECT_TRUE(shows("2/2"));
    click("back-to-game");
    EXPECT_EQ(cursor().game().last_move(), at("j8"));
    click("move.1");
    EXPECT_EQ(cursor().game().last_move(), at("h8"));
}

TEST_F(Play, EachColourKeepsItsColumnAfterANote) {
    click("two-players");
    SDL_SetClipboardText("(;B[hh];C[Think.];W[ii];B[gg])");
    press(SDLK_v, KMOD_CTRL);
    EXPECT_EQ(node("move.3").box.x, node("move.1").box.x);
    EXPECT_GT(node("move.2").box.x, node("move.1").box.x);
}

TEST_F(Play, TwoPlayersKeepTheirNamesAndScoreAndChangeColoursInARematch) {
    click("two-players");
    click("player.first");
    type("Mei");
    press(SDLK_TAB);
    type("Jonas");
    press(SDLK_RETURN);
    play("h8 a1 h9 a3 h10 a5 h11 a7 h12");
    EXPECT_EQ(node("score.first").label + node("score.second").label, "10");
    click("rematch");
    EXPECT_EQ(stones(), 0);
    EXPECT_EQ(state().record().names[Colour::White], "Mei");
    pick("more", "draw");
    click("agree");
    EXPECT_EQ(node("score.first").label + ' ' + node("score.second").label, "½ 1½");
}

TEST_F(Play, ALongCommentScrollsAndIsKept) {
    click("two-players");
    play("h8");
    pick("more", "comment");
    for (int line = 0; line < 40; ++line) type("A line.\n");
    type("The end.");
    press(SDLK_ESCAPE);
    click("stay");
    press(SDLK_RETURN, KMOD_CTRL);
    context().game->flush();
    restart();
    click("continue");
    EXPECT_TRUE(shows("A line.") && !shows("The end."));
    pointer(SDL_MOUSEMOTION, node("prompt").box.centre());
    wheel(50);
    EXPECT_TRUE(shows("The end."));
}

TEST_F(Play, CopiesAndPastesMoves) {
    click("two-players");
    play("h8 i9");
    press(SDLK_c, KMOD_CTRL);
    EXPECT_STREQ(ui::Owned<char>(SDL_GetClipboardText()).get(), "h8i9");
    SDL_SetClipboardText("no game");
    press(SDLK_v, KMOD_CTRL);
    EXPECT_TRUE(shows("holds no game"));
    SDL_SetClipboardText("a1 b2 c3");
    press(SDLK_v, KMOD_CTRL);
    EXPECT_EQ(stones(), 3);
}

TEST_F(Play, AnalysisIsOffUntilAskedForAndEndsTheRating) {
    click("one-player");
    EXPECT_FALSE(shows("depth"));
    click("analyse");
    wait_until([&] { return shows("depth") && !shows("depth 0"); });
    EXPECT_FALSE(state().is_rated());
}

TEST_F(Play, WarnsBeforeAMoveThatLosesByForce) {
    context().settings.change(
        [](storage::Settings& settings) { settings.warn_of_losses = settings.show_threats = true; });
    drop(home().write("three.sgf", "(;AB[gg][hi][ii]AW[gh][hh][ih]PL[B])"));
    play("a1");
    wait_for("leaves the open three");
    EXPECT_EQ(stones(), 6);
    click("play-it");
    EXPECT_EQ(stones(), 7);
    play("f8");
    wait_until([&] { return stones() == 8; });
}

}  // namespace
}  // namespace gomoku::gui
