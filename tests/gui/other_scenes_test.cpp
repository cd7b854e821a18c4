#include <fmt/format.h>
#include <gtest/gtest.h>

#include "gomoku/coach/lesson.hpp"
#include "support/driver.hpp"

namespace gomoku::gui {
namespace {

struct Scenes : testing::Test, Driver {
    std::string field() { return scenes().top().text_field()->text(); }
};

TEST_F(Scenes, SavesByNameAndAsksBeforeReplacing) {
    click("2 players");
    save_as("duel");
    const auto file = home() / "data/saves/duel.txt";
    const std::string empty = os::read_file(file);
    play("h8");
    save_as("duel");
    click("Keep it");
    EXPECT_EQ(os::read_file(file), empty);
    EXPECT_TRUE(shows((home() / "data/saves").string()));
    click("Save");
    click("Replace");
    EXPECT_EQ(records::load_game(file).record.start, board_of("h8"));
}

TEST_F(Scenes, ABadNameOrAFailedSaveGetsItsReason) {
    start({Rule::Renju});
    save_as("");
    EXPECT_TRUE(shows("Type a name") && shows("cannot hold the Renju rule"));
    type("a/b");
    press(SDLK_RETURN);
    EXPECT_TRUE(shows("cannot hold /"));
    press(SDLK_ESCAPE);
    home().write("data/saves", "not a folder");
    save_as("fine");
    EXPECT_TRUE(shows("Not saved"));
}

TEST_F(Scenes, TheNameIsARealTextField) {
    click("2 players");
    EXPECT_FALSE(SDL_IsTextInputActive());
    click("Save");
    type("né 五");
    press(SDLK_BACKSPACE);
    press(SDLK_LEFT);
    press(SDLK_LEFT, KMOD_SHIFT);
    press(SDLK_x, KMOD_CTRL);
    EXPECT_EQ(field(), "n ");
    press(SDLK_HOME);
    press(SDLK_v, KMOD_CTRL);
    type("wu", SDL_TEXTEDITING);
    window().show();
    type("五");
    EXPECT_EQ(field(), "é五n ");
    const Box box = find("Text field")->box;
    mouse(SDL_MOUSEBUTTONDOWN, {box.x + 2, box.centre().y});
    mouse(SDL_MOUSEMOTION, box.centre());
    type("all");
    EXPECT_EQ(field(), "all");
}

TEST_F(Scenes, TheLoadListScrollsLoadsExplainsAndDeletes) {
    for (int index = 0; index < 9; ++index) {
        const std::string text = index == 8 ? "junk" : "a" + std::to_string(index + 1);
        std::filesystem::last_write_time(
            home().write("data/saves/game" + std::to_string(index), text),
            std::filesystem::file_time_type::clock::now() + std::chrono::hours(index));
    }
    click("Load");
    window().show();
    click("game8");
    EXPECT_TRUE(shows("game8 cannot be opened"));
    click("OK");
    click("Delete");
    click("Delete it");
    EXPECT_FALSE(os::is_present(home() / "data/saves/game8"));
    EXPECT_FALSE(shows("game0"));
    wheel(9);
    click("game0");
    EXPECT_EQ(state().game().last_move(), at("a1"));
    const auto opened_by = [&](std::initializer_list<SDL_Keycode> keys) {
        click("Menu");
        click("Load");
        for (const SDL_Keycode key : keys) press(key);
        press(SDLK_RETURN);
        return state().game().last_move();
    };
    EXPECT_EQ(opened_by({}), at("a8"));
    EXPECT_EQ(opened_by({SDLK_DOWN, SDLK_DOWN}), at("a7"));
    EXPECT_EQ(opened_by({SDLK_END, SDLK_UP}), at("a2"));
    EXPECT_EQ(opened_by({SDLK_END, SDLK_HOME, SDLK_PAGEDOWN}), at("a3"));
}

TEST_F(Scenes, TheLoadListReadsLargeFilesInTheBackground) {
    for (const char* name : {"Ash", "Elm"})
        home().write(fmt::format("data/recent/{}.sgf", name),
                     fmt::format("(;PB[{}]C[{:c<100000}];B[hh])", name, ""));
    click("Load");
    click("Recent");
    wait_until([&] { return shows("Ash against") && shows("Elm against"); });
}

TEST_F(Scenes, ABadFileLeavesTheGameAsItWasAndAnIllegalLastMoveGetsANote) {
    click("2 players");
    play("h8");
    drop(home().write("bad.txt", "2\n"));
    click("OK");
    EXPECT_EQ(stones(), 1);
    drop(home().write("game.psq", "Piskvorky 20x20, 0\n1,1\n2,2\n1,1\n"));
    EXPECT_TRUE(shows("Move 3"));
    EXPECT_EQ(stones(), 2);
}

TEST_F(Scenes, AnAssumedEncodingCanBeChangedAndTheChoiceIsRemembered) {
    // Too little to tell by, and the second cannot be parsed at all if the guess is wrong.
    for (const auto& [bytes, name] : {std::pair{"\xCE\xE5\xD7\xD3", "五子"}, {"\x81\x5D", "乚"}}) {
        context().settings.change([](play::Settings& settings) { settings.encoding = "WINDOWS-1251"; });
        const auto file = home().write("old.sgf", fmt::format("(;PB[{}];B[hh])", bytes));
        drop(file);
        EXPECT_TRUE(shows("WINDOWS-1251"));
        click("Another encoding");
        EXPECT_TRUE(shows(name));
        click("Simplified Chinese");
        EXPECT_EQ(state().record().names[Colour::Black], name);
        restart();
        drop(file);
        click("OK");
        EXPECT_EQ(state().record().names[Colour::Black], name);
    }
}

TEST_F(Scenes, SetsUpAPosition) {
    click("Custom game");
    click("Set up a position");
    play("a1 b2 b2");
    click("White");
    play("c3");
    press(SDLK_ESCAPE);
    click("Stay");
    click("Play from here");
    EXPECT_EQ(state().game().board(), board_of("a1", "c3"));
    EXPECT_FALSE(state().can_undo());
}

TEST_F(Scenes, TheReviewLeadsWithTheDecisiveMoveAndLetsThePlayerTryAgain) {
    context().settings.change([](play::Settings& settings) { settings.notation = Notation::Tournament; });
    drop(
        home().write("lost.sgf", "(;XC[W]AB[bl][cl][dl][ek][ej]AW[al][kh][lh][mh];B[oo];W[jh];B[ih];W[nh])"));
    click("Review the game");
    wait_for("This move decided the game");
    EXPECT_TRUE(shows("You had a win with two fours, starting at e4."));
    EXPECT_EQ(context().progress->missed.size(), 1U);
    click("Next step");
    EXPECT_TRUE(shows("Step 1 of 5"));
    click("Try again");
    play("e4");
    wait_for("Keep going");
    press(SDLK_ESCAPE);
    click("Graph");
    EXPECT_TRUE(shows("Move 2 of 4"));
}

TEST_F(Scenes, APuzzlesFirstAttemptIsRatedAndKept) {
    context().progress.change([](coach::Progress& progress) {
        progress.missed = {coach::puzzle_from("win 2 500 freestyle 15 black h8,i8,j8 h9,i7,a1")};
    });
    click("Puzzles");
    play("o1");
    wait_for("Not that one");
    click("Take it back");
    play("g8");
    wait_for("Keep going");
    play("f8 k8");
    wait_for("✓ Solved");
    restart();
    EXPECT_EQ(context().progress->puzzle_rating.games, 1);
    EXPECT_LT(context().progress->puzzle_rating.value, coach::Rating().value);
    EXPECT_EQ(context().progress->solved_count(), 1U);
}

TEST_F(Scenes, TheLessonLeadsToAGame) {
    click("How to play");
    play("a9", 9);
    wait_for("Put the fifth at its free end");
    click("Take it back");
    play("g7", 9);
    wait_for("That is the whole game");
    for (std::size_t page = 1; page < coach::lesson_pages().size(); ++page) click("Next");
    click("Play a game");
    EXPECT_TRUE(state().awaits_human());
}

TEST(Assets, AMissingOneIsNamed) {
    EXPECT_THAT(error_of([] { Assets::load(TempFolder().path()); }),
                HasSubstr("Inter-Regular.otf is missing"));
}

}  // namespace
}  // namespace gomoku::gui
