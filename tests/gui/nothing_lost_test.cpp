#include <gtest/gtest.h>

#include "support/driver.hpp"

namespace gomoku::gui {
namespace {

using namespace std::chrono_literals;

struct NothingLost : testing::Test, Driver {
    std::vector<play::GameState> recent_games() { return play::games_in(context().folders.recent()); }

    void play_the_computer(std::string_view names) {
        for (const auto name : split(names)) {
            play(name);
            wait_for("Your move");
        }
    }

    std::string player_to_move() { return node("player.first").selected ? "Player 1" : "Player 2"; }
};

TEST_F(NothingLost, ANamedSaveKeepsItsMovesLevelAndRating) {
    click("one-player");
    play_the_computer("a1 o1 a15");
    save_as("first");
    click("menu");
    pick("level", "level.5");
    click("load");
    EXPECT_FALSE(shows("companion"));
    click("game.first.txt");
    EXPECT_EQ(state().game().moves().size(), 6U);
    EXPECT_TRUE(shows("Level 3") && shows("Rated") && state().can_undo());
    click("menu");
    click("load");
    click("delete.first.txt");
    click("confirm-delete");
    EXPECT_TRUE(std::filesystem::is_empty(context().folders.saves()));
}

TEST_F(NothingLost, PlayingOnFromAFinishedGameKeepsIt) {
    click("two-players");
    play("h8 a1 h9 a3 h10 a5 h11 a7 h12");
    click("menu");
    click("load");
    for (const SDL_Keycode key : {SDLK_RIGHT, SDLK_RETURN, SDLK_HOME, SDLK_RIGHT}) press(key);
    click("play-from-here");
    play("c3");
    click("menu");
    std::vector<std::size_t> lengths;
    for (const play::GameState& game : recent_games()) lengths.push_back(game.game().moves().size());
    EXPECT_THAT(lengths, testing::UnorderedElementsAre(2U, 9U));
}

TEST_F(NothingLost, ASetUpPositionAndPastedMovesAreInRecentAtOnce) {
    click("custom");
    click("set-up");
    play("a1");
    click("start");
    SDL_SetClipboardText("h8 i9");
    press(SDLK_v, KMOD_CTRL);
    restart();
    std::vector<Board> boards;
    for (const play::GameState& game : recent_games()) boards.push_back(game.game().board());
    EXPECT_THAT(boards, testing::UnorderedElementsAre(board_of("a1"), board_of("h8", "i9")));
}

TEST_F(NothingLost, AHintEndsTheRatingForGood) {
    click("one-player");
    play_the_computer("h8");
    click("menu");
    EXPECT_TRUE(shows("You against Level 3"));
    click("continue");
    EXPECT_TRUE(shows("Rated"));
    press(SDLK_h);
    click("menu");
    click("continue");
    EXPECT_TRUE(shows("Unrated"));
}

TEST_F(NothingLost, ACopyOfTheLivePositionEndsItsRating) {
    for (const char* way : {"set-up", "paste"}) {
        click("one-player");
        play_the_computer("h8");
        const std::string id = state().resumption().id;
        press(SDLK_c, KMOD_CTRL);
        pick("more", way);
        if (shows("Stones to place")) click("start");
        click("menu");
        const auto games = recent_games();
        EXPECT_EQ(std::count_if(games.begin(), games.end(),
                                [&](const play::GameState& game) {
                                    return game.resumption().id == id && !game.is_rated();
                                }),
                  1)
            << way;
    }
}

TEST_F(NothingLost, AnEmptyBoardEarnsNoRating) {
    click("one-player");
    pick("more", "draw");
    wait_for("The computer declines");
    pick("more", "resign");
    click("confirm-resign");
    EXPECT_TRUE(state().outcome() && shows("Unrated") && shows("too short"));
    EXPECT_EQ(context().progress->game_rating.games, 0);
}

TEST_F(NothingLost, PlayFromHereDoesNotSkipTheOpening) {
    start({.opening = Opening::Swap2});
    play("h8 i9");
    press(SDLK_LEFT);
    click("play-from-here");
    play("a1 a2");
    EXPECT_TRUE(shows("Take Black"));
}

TEST_F(NothingLost, ANewGameHasTheSamePlayersInTheSameRoles) {
    const Options options{.seats = against_level(1).seats, .opening = Opening::Swap2};
    start(options);
    play("h8 a1 h9");
    wait_for("Your move");
    EXPECT_TRUE(shows("takes Black"));
    ASSERT_EQ(state().match().colour_of(Player::First), Colour::White);
    pick("more", "new");
    EXPECT_EQ(state().options(), options);
    EXPECT_TRUE(shows("Place three stones"));
}

TEST_F(NothingLost, ToMoveNamesTheSideInThePositionShown) {
    click("two-players");
    play("h8 i9 j8");
    EXPECT_EQ(player_to_move(), "Player 2");
    press(SDLK_HOME);
    EXPECT_EQ(player_to_move(), "Player 1");
    press(SDLK_RIGHT);
    EXPECT_EQ(player_to_move(), "Player 2");
}

TEST_F(NothingLost, AnUnreadableSavesFolderGivesTheCause) {
    const Restricted restricted(home(), home().write("data/saves/game.pos", "h8").parent_path());
    click("load");
    EXPECT_TRUE(shows("Permission denied"));
    EXPECT_FALSE(shows("No saves yet"));
}

TEST_F(NothingLost, TheClockStopsOnAnotherScreenButNotForADialogBesideTheBoard) {
    start({.time = {1, 0}});
    play("h8");
    press(SDLK_F1);
    scenes().update(1s);
    press(SDLK_ESCAPE);
    click("save");
    scenes().update(1h);
    click("back");
    scenes().update(1s);
    EXPECT_EQ(state().time_left(Player::Second), 58s);
}

TEST_F(NothingLost, StoppedClocksGiveNoTimeToLookAtTheBoard) {
    start({.time = {1, 0}});
    for (const char* moves : {"h8", "h9 i8 i9 a1 a2"}) {
        play(moves);
        click("save");
        EXPECT_TRUE(shows("The board is hidden"));
        click("back");
    }
    pick("more", "review-now");
    EXPECT_FALSE(shows("The board is hidden"));
    EXPECT_EQ(state().game_for_preview().board().stone_count(), 0);
}

TEST_F(NothingLost, AGameThatAnotherWindowOpensLeavesThisOneAndCanBeTakenBack) {
    const auto play_elsewhere = [this](Point point) {
        const auto recent = context().folders.recent();
        const auto file = play::unfinished_game(recent, context().problems).value().file;
        play::GameSession(play::resume_game(file, {}, recent), {.recent = recent}).act(action::Place{point});
    };
    click("two-players");
    play("h8");
    context().game->flush();
    play_elsewhere({0, 0});
    scenes().update(1s);
    EXPECT_TRUE(shows("goes on in another window"));
    click("ok");
    play_elsewhere({0, 1});
    click("continue");
    EXPECT_EQ(stones(), 3);
}

TEST_F(NothingLost, AGameThatWasPlayedOnAfterItWasReadBeginsAsItIsNow) {
    const auto recent = context().folders.recent();
    play::GameSession elsewhere({play::GameState()}, {.recent = recent});
    elsewhere.act(action::Place{{7, 7}});
    elsewhere.flush();
    const auto file = play::unfinished_game(recent, context().problems).value().file;
    std::filesystem::last_write_time(file, os::time_of(file) - 1min);
    play::Opened early = play::resume_game(file, {}, recent);
    elsewhere.act(action::Place{{7, 8}});
    elsewhere.flush();
    context().begin_game(std::move(early));
    EXPECT_EQ(stones(), 2);
}

TEST_F(NothingLost, TheGameGoesOnWhileSettingsIsOpen) {
    click("one-player");
    play("h8");
    pick("more", "settings");
    wait_until([&] { return stones() == 2; });
    click("back");
    EXPECT_EQ(cursor().game().moves().size(), 2U);
}

}  // namespace
}  // namespace gomoku::gui
