#include <fmt/format.h>
#include <gtest/gtest.h>

#include "support/driver.hpp"

namespace gomoku::gui {
namespace {

struct Scenes : testing::Test, Driver {
    std::string field() { return node("name").field->text(); }
};

TEST_F(Scenes, SavesByNameAndAsksBeforeReplacing) {
    click("two-players");
    save_as("duel");
    const auto file = home() / "data/saves/duel.txt";
    const std::string empty = os::read_file(file);
    pick("more", "new");
    play("h8");
    save_as("duel");
    click("keep");
    EXPECT_EQ(os::read_file(file), empty);
    EXPECT_TRUE(shows(context().folders.saves().string()));
    click("save");
    click("replace");
    EXPECT_EQ(records::load_game(file).record.final_board(), board_of("h8"));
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
    click("two-players");
    EXPECT_FALSE(SDL_IsTextInputActive());
    click("save");
    type("né 五");
    press(SDLK_BACKSPACE);
    press(SDLK_LEFT);
    press(SDLK_LEFT, KMOD_SHIFT);
    press(SDLK_x, KMOD_CTRL);
    EXPECT_EQ(field(), "n ");
    press(SDLK_HOME);
    press(SDLK_v, KMOD_CTRL);
    node("name").field->compose("wu");
    window().show();
    type("五");
    EXPECT_EQ(field(), "é五n ");
    const Box box = node("name").box;
    pointer(SDL_MOUSEBUTTONDOWN, {box.x + 2, box.centre().y});
    pointer(SDL_MOUSEMOTION, box.centre());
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
    click("load");
    window().show();
    click("game.game8");
    EXPECT_TRUE(shows("game8 cannot be opened"));
    click("ok");
    click("delete.game8");
    click("confirm-delete");
    EXPECT_FALSE(os::is_present(home() / "data/saves/game8"));
    EXPECT_FALSE(shows("game0"));
    pointer(SDL_MOUSEMOTION, node("game.game7").box.centre());
    wheel(20);
    click("game.game0");
    EXPECT_EQ(state().game().last_move(), at("a1"));
    const auto opened_by = [&](std::initializer_list<SDL_Keycode> keys) {
        click("menu");
        click("load");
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
    click("load");
    click("shelf.recent");
    wait_until([&] { return shows("Ash against") && shows("Elm against"); });
}

TEST_F(Scenes, ABadFileLeavesTheGameAsItWasAndAnIllegalLastMoveGetsANote) {
    click("two-players");
    play("h8");
    drop(home().write("bad.txt", "2\n"));
    click("ok");
    EXPECT_EQ(stones(), 1);
    drop(home().write("game.psq", "Piskvorky 20x20, 0\n1,1\n2,2\n1,1\n"));
    EXPECT_TRUE(shows("Move 3"));
    EXPECT_EQ(stones(), 2);
}

TEST_F(Scenes, AnAssumedEncodingCanBeChanged) {
    // The second cannot be parsed at all as what it declares.
    for (const auto& [bytes, name] : {std::pair{"\xCE\xE5\xD7\xD3", "五子"}, {"\x81\x5D", "乚"}}) {
        drop(home().write("old.sgf", fmt::format("(;CA[WINDOWS-1251]PB[{}];B[hh])", bytes)));
        EXPECT_TRUE(shows("WINDOWS-1251"));
        click("another-encoding");
        EXPECT_TRUE(shows(name));
        click("encoding.GB18030");
        EXPECT_EQ(state().record().names[Colour::Black], name);
        EXPECT_TRUE(shows("is read as GB18030"));
        click("ok");
    }
}

TEST_F(Scenes, SetsUpAPosition) {
    click("custom");
    click("set-up");
    play("a1 b2 b2");
    click("stones.white");
    play("c3");
    press(SDLK_ESCAPE);
    click("stay");
    click("start");
    EXPECT_EQ(state().game().board(), board_of("a1", "c3"));
    EXPECT_FALSE(state().can_undo());
}

TEST(Assets, AMissingOneIsNamed) {
    EXPECT_THAT(error_of([] { Assets::load(TempFolder().path()); }),
                HasSubstr("Inter-Regular.otf is missing"));
}

}  // namespace
}  // namespace gomoku::gui
