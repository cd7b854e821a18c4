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

    /// Whose card says "To move".
    std::string player_to_move() {
        return find("To move")->box.y < find("Player 2")->box.y ? "Player 1" : "Player 2";
    }
};

TEST_F(NothingLost, ANamedSaveKeepsItsMovesLevelAndRating) {
    click("1 player");
    play_the_computer("a1 o1 a15");
    save_as("first");
    click("Menu");
    click("Next level");
    click("Next level");
    click("Load");
    EXPECT_FALSE(shows("companion"));
    click("first.txt");
    EXPECT_EQ(state().game().moves().size(), 6U);
    EXPECT_TRUE(shows("Level 3") && shows("Rated") && state().can_undo());
    click("Menu");
    click("Load");
    click("Delete");
    click("Delete it");
    EXPECT_TRUE(std::filesystem::is_empty(context().folders.saves()));
}

TEST_F(NothingLost, PlayingOnFromAFinishedGameKeepsIt) {
    click("2 players");
    play("h8 a1 h9 a3 h10 a5 h11 a7 h12");
    click("Menu");
    click("Load");
    for (const SDL_Keycode key : {SDLK_RIGHT, SDLK_RETURN, SDLK_HOME, SDLK_RIGHT}) press(key);
    click("Play from here");
    play("c3");
    click("Menu");
    std::vector<std::size_t> lengths;
    for (const play::GameState& game : recent_games()) lengths.push_back(game.game().moves().size());
    EXPECT_THAT(lengths, testing::UnorderedElementsAre(2U, 9U));
}

TEST_F(NothingLost, ASetUpPositionAndPastedMovesAreInRecentAtOnce) {
    click("Custom game");
    click("Set up a position");
    play("a1");
    click("Play from here");
    SDL_SetClipboardText("h8 i9");
    press(SDLK_v, KMOD_CTRL);
    restart();
    std::vector<Board> boards;
    for (const play::GameState& game : recent_games()) boards.push_back(game.game().board());
    EXPECT_THAT(boards, testing::UnorderedElementsAre(board_of("a1"), board_of("h8", "i9")));
}

TEST_F(NothingLost, AHintEndsTheRatingForGood) {
    click("1 player");
    play_the_computer("h8");
    click("Menu");
    EXPECT_TRUE(shows("You against Level 3"));
    click("Continue");
    EXPECT_TRUE(shows("Rated"));
    press(SDLK_h);
    click("Menu");
    click("Continue");
    EXPECT_TRUE(shows("Unrated"));
}

TEST_F(NothingLost, ACopyOfTheLivePositionEndsItsRating) {
    for (const char* way : {"Set up from this position", "Paste a game"}) {
        click("1 player");
        play_the_computer("h8");
        const std::string id = state().resumption().id;
        press(SDLK_c, KMOD_CTRL);
        click("More");
        click(way);
        if (shows("Stones to place")) click("Play from here");
        click("Menu");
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
    click("1 player");
    click("Draw");
    wait_for("The computer declines");
    click("Resign");
    click("Resign");
    EXPECT_TRUE(state().outcome() && shows("Unrated") && shows("too short"));
    EXPECT_EQ(context().progress->game_rating.games, 0);
}

TEST_F(NothingLost, PlayFromHereDoesNotSkipTheOpening) {
    start({.opening = Opening::Swap2});
    play("h8 i9");
    press(SDLK_LEFT);
    click("Play from here");
    play("a1 a2");
    EXPECT_TRUE(shows("Take Black"));
}

TEST_F(NothingLost, ANewGameHasTheSamePlayersInTheSameRoles) {
    const play::Options options{.seats = play::against_level(1).seats, .opening = Opening::Swap2};
    start(options);
    play("h8 a1 h9");
    wait_for("Your move");
    EXPECT_TRUE(shows("takes Black"));
    ASSERT_EQ(state().match().colour_of(Player::First), Colour::White);
    click("New game");
    EXPECT_EQ(state().options(), options);
    EXPECT_TRUE(shows("Place three stones"));
}

TEST_F(NothingLost, ToMoveNamesTheSideInThePositionShown) {
    click("2 players");
    play("h8 i9 j8");
    EXPECT_EQ(player_to_move(), "Player 2");
    press(SDLK_HOME);
    EXPECT_EQ(player_to_move(), "Player 1");
    press(SDLK_RIGHT);
    EXPECT_EQ(player_to_move(), "Player 2");
}

TEST_F(NothingLost, AnUnreadableSavesFolderGivesTheCause) {
    const Forbidden forbidden(home(), home().write("data/saves/game.pos", "h8").parent_path());
    click("Load");
    EXPECT_TRUE(shows("Permission denied"));
    EXPECT_FALSE(shows("No saves yet"));
}

TEST_F(NothingLost, TheClockStopsWhileTheBoardIsCovered) {
    start({.time = {1, 0}});
    context().problems.emplace_back("A note.");
    scenes().update(1s);
    scenes().update(1h);
    click("OK");
    click("Save");
    scenes().update(1h);
    click("Cancel");
    scenes().update(1s);
    EXPECT_EQ(state().time_left(Player::First), 58s);
}

TEST_F(NothingLost, TheGameGoesOnWhileSettingsIsOpen) {
    click("1 player");
    play("h8");
    click("More");
    click("Settings");
    wait_until([&] { return stones() == 2; });
    click("Done");
    EXPECT_EQ(cursor().game().moves().size(), 2U);
}

}  // namespace
}  // namespace gomoku::gui
