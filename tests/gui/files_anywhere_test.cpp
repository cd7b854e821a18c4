#include <gtest/gtest.h>

#include "support/driver.hpp"

namespace gomoku::gui {
namespace {

struct FilesAnywhere : testing::Test, Driver {
    void enter(std::string_view text) {
        type(text);
        settle();
        press(SDLK_RETURN);
        settle();
    }
};

TEST_F(FilesAnywhere, AGameIsFoundByClicksAndItsFolderIsRemembered) {
    home().write("club/final.pos", "h8i9");
    home().write("club/.hidden.pos", "a1");
    press(SDLK_o, KMOD_CTRL);
    wait_for_node("entry.club");
    click("entry.club");
    wait_for_node("entry.final.pos");
    EXPECT_FALSE(has("entry..hidden.pos"));
    click("entry.final.pos");
    EXPECT_EQ(stones(), 2);
    press(SDLK_o, KMOD_CTRL);
    EXPECT_EQ(node("folder").label, home() / "club");
}

TEST_F(FilesAnywhere, ATypedPathOrPartOfANameLeadsThere) {
    home().write("club/Финал.pos", "h8i9");
    for (const char* typed : {"~/club/фин", "\"../club/Финал.pos\" "}) {
        press(SDLK_o, KMOD_CTRL);
        enter(typed);
        EXPECT_EQ(stones(), 2) << typed;
        click("menu");
    }
}

TEST_F(FilesAnywhere, AMissingFileAndAnUnreadableFolderGetTheirReasons) {
    const Restricted restricted(home(), home().write("locked/game.pos", "h8").parent_path());
    press(SDLK_o, KMOD_CTRL);
    enter("missing.sgf");
    EXPECT_TRUE(shows("missing.sgf cannot be opened"));
    click("ok");
    press(SDLK_a, KMOD_CTRL);
    enter("locked");
    EXPECT_TRUE(shows("Permission denied"));
}

TEST_F(FilesAnywhere, ASaveInAnotherFolderIsOneWholeFile) {
    os::make_folder(home() / "club");
    click("two-players");
    play("h8 i9");
    click("save");
    type("final");
    click("another-folder");
    enter("club");
    click("save");
    EXPECT_EQ(records::load_game(home() / "club/final.sgf").record.game().moves().size(), 2U);
    EXPECT_EQ(std::distance(std::filesystem::directory_iterator(home() / "club"), {}), 1);
}

TEST_F(FilesAnywhere, TheListIsSearchedAndSaysWhoWon) {
    home().write("data/saves/a.sgf", "(;PB[Zoë];B[hh])");
    home().write("data/saves/b.sgf", "(;XC[W];B[aa];W[ba];B[ab];W[bb];B[ac];W[bc];B[ad];W[bd];B[ae])");
    click("load");
    wait_for("You won");
    type("zoe");
    settle();
    EXPECT_TRUE(has("game.a.sgf") && !has("game.b.sgf"));
    type("x");
    wait_for("Nothing found");
    press(SDLK_ESCAPE);
    enter("you won");
    EXPECT_EQ(stones(), 9);
}

TEST(Collection, IsListedSearchedAndOpenedWithoutTouchingItsFile) {
    Driver driver;
    driver.drop(GOMOKU_SEEDS "/database.rif.gz");
    driver.wait_for("3 of 3 games");
    driver.type("ÕIE kagetsu");
    EXPECT_TRUE(driver.shows("1 of 3 games") && driver.shows("White wins"));
    driver.press(SDLK_RETURN);
    EXPECT_TRUE(driver.has("node.3") && driver.shows("No changes"));
    driver.click("back");
    EXPECT_TRUE(driver.shows("1 of 3 games"));
}

TEST(Collection, OfOneGameOpensAtOnceAndADamagedOneSaysWhy) {
    Driver driver;
    driver.drop(driver.home().write("one.txt", "[Black \"ash\"]\n1. h8 i9"));
    driver.wait_for("rule is assumed");
    driver.click("ok");
    driver.wait_for_node("hint");
    EXPECT_EQ(driver.stones(), 2);
    driver.drop(GOMOKU_SEEDS "/game.sgf.gz");
    driver.wait_until([&] { return driver.stones() == 4; });
    driver.drop(driver.home().write("cut.rif", "<database><games><game"));
    driver.wait_for("damaged or cut short");
}

}  // namespace
}  // namespace gomoku::gui
