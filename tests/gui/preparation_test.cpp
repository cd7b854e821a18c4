#include <gmock/gmock.h>

#include "gomoku/gui/scenes/study_scene.hpp"
#include "gomoku/gui/study/place_row.hpp"
#include "support/driver.hpp"

namespace gomoku::gui {
namespace {

struct Preparing : testing::Test, Driver {
    Preparing() { start_on_day(0); }

    void start_on_day(int day) {
        restart();
        resize(1920, 1080);
        context().today = [day] { return coach::Day(std::chrono::year(2027) / 1 / (1 + day)); };
    }

    const study::Editor& editor() { return dynamic_cast<StudyScene&>(scenes().top()).study()->editor(); }
    std::string sgf() { return records::write_sgf(editor().record()); }

    void paste(const char* text) {
        SDL_SetClipboardText(text);
        press(SDLK_v, KMOD_CTRL);
    }

    void answer(const char* move) {
        wait_for_node("tell");
        wait_until([&] { return static_cast<bool>(node("tell").press); });
        play(move);
    }
};

TEST_F(Preparing, AnEveningAndTheNextDay) {
    // What does Mei do with Kagetsu?
    drop(home().write(
        "club.sgf",
        "(;RU[Renju]XP[RIF]PB[Mei]PW[Ann]DT[2025];B[hh];W[hg];B[ig]XO[black];W[gi]XO[hf][ih];B[hf])"
        "(;RU[Renju]XP[RIF]PB[Ann]PW[Mei]DT[2026];B[hh];W[hg];B[gg]XO[white];W[ii])"
        "(;RU[Renju]PB[Ann]PW[Jonas];B[hh];W[ig])"));
    wait_for("3 of 3 games");
    click("filter");
    type("me");
    for (const char* id : {"player.1", "done", "explore"}) click(id);
    play("h8 h9 i9");
    EXPECT_TRUE(shows("2 games") && shows("Swapped: 1 · Kept the colour: 1") && shows("Kagetsu"));
    play("g7");
    EXPECT_TRUE(shows("Offered: "));

    // The repertoire, with a transposition and a mirrored file.
    play("h10 j8 i11");
    press(SDLK_c);
    type("Now two threes");
    press(SDLK_ESCAPE);
    paste("h8 h9 i9 g7 i11 j8 h10");
    EXPECT_TRUE(shows("Now two threes") && has("transposition"));
    pick("more", "merge");
    drop(home().write("mirror.sgf", "(;RU[Renju];B[hh];W[hg];B[gg];W[ao]C[Far away];B[ii])"));
    wait_for("Merged. New moves: 2");
    EXPECT_THAT(sgf(), HasSubstr("(;W[oo]C[Far away];B[gi])"));

    // The far move loses.
    press(SDLK_f, KMOD_CTRL);
    type("far");
    wait_for_node("match.1");
    press(SDLK_RETURN);
    EXPECT_EQ(editor().game().last_move(), at("o1"));
    press(SDLK_p);
    wait_for("Proved: Black wins");
    click("analyse");
    pick("more", "check");
    wait_for_node("lost.1");
    EXPECT_THAT(node("lost.1").label, HasSubstr("o1"));
    click("lost.1");

    press(SDLK_s, KMOD_CTRL);
    press(SDLK_a, KMOD_CTRL);
    type("mei");
    press(SDLK_RETURN);
    wait_until([&] { return !editor().is_modified(); });
    pick("more", "drill");
    answer("a2");
    answer("g7");
    click("back");
    press(SDLK_HOME);
    play("h8 h9 i9 g7 h10 j8");
    pick("more", "drill");
    answer("i11");
    EXPECT_TRUE(shows("That is all for today") && shows("Now two threes"));

    start_on_day(0);
    click("study");
    wait_for_node("study.mei.sgf");
    EXPECT_TRUE(node("database.1").label == "club.sgf" && !has("drill.mei.sgf"));

    // Only the move that was missed is due, and the way to it is new.
    start_on_day(1);
    click("study");
    wait_for("Due today: 1");
    click("drill.mei.sgf");
    for (const char* move : {"h8", "i9", "g7"}) answer(move);
    EXPECT_TRUE(shows("Slips: 0"));
    EXPECT_EQ(context().progress->drilled.size(), 4U);
}

TEST(FileTitles, ShowNoMoreOfTheFolderThanTellsThemApart) {
    const std::vector<std::filesystem::path> files{"/a/club/x.sgf", "/b/club/x.sgf", "/b/home/x.sgf",
                                                   "/b/xx.sgf"};
    EXPECT_EQ(title_among(files, files[0]), "x.sgf · " + (std::filesystem::path("a") / "club").string());
    EXPECT_EQ(title_among(files, files[2]), "x.sgf · home");
    EXPECT_EQ(title_among(files, files[3]), "xx.sgf");
}

TEST_F(Preparing, TwoStudiesOfOneNameEachHaveTheirOwnDueMoves) {
    const std::filesystem::path saves = context().folders.saves();
    std::filesystem::create_directories(saves);
    os::write_file(saves / "lines.sgf", "(;B[hh];W[hg](;B[ih])(;B[gg]))");
    click("study");
    const auto other =
        std::filesystem::canonical(home().write("lines.sgf", "(;B[aa];W[bb](;B[cc])(;B[dd]))"));
    drop(other);
    wait_for_node("more");
    press(SDLK_HOME);
    pick("more", "drill");
    answer("h8");
    answer("a15");

    start_on_day(1);
    click("study");
    wait_for_node("drill." + other.string());
    EXPECT_FALSE(has("drill.lines.sgf"));
    EXPECT_EQ(node("study.lines.sgf").label, "lines.sgf · saves");

    // A move that is marked as bad is asked no more.
    click("study." + other.string());
    wait_for_node("more");
    for (const SDL_Keycode key : {SDLK_HOME, SDLK_RIGHT, SDLK_b}) press(key);
    press(SDLK_s, KMOD_CTRL);
    wait_until([&] { return !editor().is_modified(); });
    click("back");
    wait_for_node("study." + other.string());
    EXPECT_FALSE(has("drill." + other.string()));
}

TEST_F(Preparing, StonesAreSetUpInAStudyAndAStudyOfOneLineOpensAsOne) {
    for (const char* id : {"study", "new"}) click(id);
    play("h8");
    press(SDLK_s, KMOD_CTRL);
    type("line");
    press(SDLK_RETURN);
    wait_until([&] { return !editor().is_modified(); });
    start_on_day(0);
    drop(context().folders.saves() / "line.sgf");
    wait_for_node("analyse");
    press(SDLK_END);
    pick("more", "set-up");
    play("a1 a2");
    click("start");
    EXPECT_EQ(editor().game().board().stone_count(), 3);
    click("undo");
    EXPECT_FALSE(editor().is_modified());
}

TEST_F(Preparing, MyGameIsComparedWithTheStudyAndItsReviewIsWrittenIntoIt) {
    click("two-players");
    play("h8 h9 i8 a1 j8 a3 k8 a5 l8");
    click("review");
    wait_for_node("topics");
    wait_until([&] { return static_cast<bool>(node("full-review").press); });
    click("full-review");
    wait_for_node("graph");
    pick("more", "write");
    EXPECT_TRUE(context().game->state().tree().has_comments());
    EXPECT_EQ(context().game->state().game().moves().size(), 9U);
    press(SDLK_HOME);
    for (const SDL_Keycode key : {SDLK_RIGHT, SDLK_RIGHT, SDLK_a}) press(key);
    EXPECT_EQ(editor().game().moves().size(), 2U);

    start_on_day(0);
    drop(home().write("study.sgf", "(;;B[hh];W[hg];B[ih](;W[gh])(;W[jh]))"));
    wait_for_node("analyse");
    pick("more", "check");
    wait_for("White left the study with 4. ");
}

}  // namespace
}  // namespace gomoku::gui
