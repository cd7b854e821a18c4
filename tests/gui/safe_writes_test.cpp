#include <fmt/format.h>

#include "gomoku/gui/scenes/study_scene.hpp"
#include "gomoku/records/classic.hpp"
#include "gomoku/storage/library.hpp"
#include "support/driver.hpp"

namespace gomoku::gui {
namespace {

using namespace std::string_literals;
namespace fs = std::filesystem;

struct SafeWrites : testing::Test, Driver {
    static std::string club_game(int number) {
        return fmt::format("(;GM[4] PB[Ann {}]\r\n;B[hh];W[ii])\r\n", number);
    }

    static std::string club_games(int from, int to) {
        std::string games;
        for (int number = from; number <= to; ++number) games += club_game(number);
        return games;
    }

    fs::path among_saves(const std::string& name, std::string_view bytes) {
        return home().write("data/saves/" + name, bytes);
    }

    void study(const fs::path& file) {
        click("study");
        drop(file);
        wait_for_node("notes");
        if (has("ok")) click("ok");
    }

    void comment_in_study(std::string_view words) {
        press(SDLK_c);
        type(words);
        press(SDLK_ESCAPE);
    }

    void comment_in_game(std::string_view words) {
        pick("more", "comment");
        type(words);
        click("done");
    }

    void save_again() {
        press(SDLK_s, KMOD_CTRL);
        press(SDLK_RETURN);
    }

    /// Saves the game over `name` among the saves, and expects to be told of `loss` and to lose nothing.
    void expect_question(const std::string& name, const std::string& bytes, std::string_view loss) {
        const fs::path file = context().folders.saves() / name;
        save_as(name.c_str());
        EXPECT_TRUE(shows(loss)) << name;
        click("save-as");
        press(SDLK_RETURN);
        if (has("ok")) click("ok");
        EXPECT_EQ(os::read_file(file), bytes) << name;
        EXPECT_THAT(context().game_source.file.stem().string(), testing::StartsWith(file.stem().string()))
            << name;
        EXPECT_NE(context().game_source.file, file);
    }
};

TEST_F(SafeWrites, AGameOfACollectionGoesBackIntoItsPlace) {
    const fs::path file = home().write("club.sgf", "Club night\n" + club_games(1, 20));
    drop(file);
    wait_for("20 of 20 games");
    click("game.3");
    comment_in_study("Sharp");
    pick("more", "save-as");
    type("club");
    press(SDLK_RETURN);
    wait_for("Saved");
    const std::string saved = os::read_file(file);
    EXPECT_THAT(saved, testing::StartsWith("Club night\n" + club_games(1, 2) + "(;FF[4]"));
    EXPECT_THAT(saved, testing::EndsWith(")\r\n" + club_games(4, 20)));
    click("back");
    wait_for_node("game.2");
    click("game.2");
    comment_in_study("Dull");
    home().write("club.sgf", club_game(0) + saved);
    click("save");
    wait_for("Saved");
    EXPECT_EQ(records::load_game(file, {.game = 2}).record.tree.comment(0), "Dull") << "it has moved";
    EXPECT_EQ(records::load_game(file, {.game = 3}).record.tree.comment(0), "Sharp");
}

TEST_F(SafeWrites, AChangedGameOfACollectionIsKnownByItsPlayersAndNotItsNumber) {
    for (const std::string& third : {"(;PB[Ann 3]GC[Changed];B[hh];W[ii])"s, ""s}) {
        restart();
        const fs::path file = home().write("club.sgf", club_games(1, 5));
        drop(file);
        wait_for_node("game.3");
        click("game.3");
        comment_in_study("Sharp");
        home().write("club.sgf", club_game(2) + third + club_games(4, 5));
        click("save");
        wait_for(third.empty() ? "added to club.sgf as game 3" : "Game 2 of club.sgf would be replaced");
        click("replace");
        wait_for("Saved");
        EXPECT_EQ(records::load_game(file).source.games, 4U);
        for (const int number : {2, 4, 5})
            EXPECT_THAT(os::read_file(file), HasSubstr(trimmed(club_game(number))));
        EXPECT_THAT(os::read_file(file), HasSubstr("C[Sharp]"));
    }
}

TEST_F(SafeWrites, EditsFollowTheirGameWhenItsNumberChanges) {
    const fs::path file = home().write("club.sgf", club_games(1, 5));
    drop(file);
    wait_for_node("game.3");
    click("game.3");
    play("a1");
    home().write("club.sgf", club_games(2, 5));
    for (const char* id : {"back", "later"}) click(id);
    restart();
    drop(file);
    wait_for_node("game.2");
    click("game.2");
    EXPECT_TRUE(shows("Your unsaved edits are back"));
}

TEST_F(SafeWrites, AContinuedGameStillHasItsOneSave) {
    click("two-players");
    play("h8");
    save_as("k");
    comment_in_game("Mine");
    for (const char* id : {"menu", "continue"}) click(id);
    save_again();
    EXPECT_TRUE(shows("Saved as k.txt"));
    restart();
    click("continue");
    save_as("k");
    click("replace");
    EXPECT_EQ(storage::list_saves(context().folders.saves()).size(), 1U);
}

TEST_F(SafeWrites, AnotherGameDoesNotReplaceACollectionUnasked) {
    among_saves("club.sgf", club_games(1, 20));
    click("two-players");
    play("h8");
    expect_question("club.sgf", club_games(1, 20), "It holds 20 games");
}

TEST_F(SafeWrites, NotesOnASavedRatedGameAreShownAndKept) {
    click("one-player");
    play("h8");
    wait_for("Your move");
    save_as("win.sgf");
    click("menu");
    const fs::path file = context().folders.saves() / "win.sgf";
    study(file);
    comment_in_study("Mine");
    click("save");
    wait_for("Saved");
    restart();
    drop(file);
    EXPECT_EQ(state().tree().comment(0), "Mine");
    os::write_file(file, os::read_file(file) + club_game(1));
    save_again();
    EXPECT_THAT(os::read_file(file), testing::AllOf(HasSubstr("C[Mine]"), testing::EndsWith(club_game(1))));
    drop(file);
    wait_for("2 of 2 games");
}

TEST_F(SafeWrites, AChangeFromOutsideIsToldByContentAlsoWhileTheQuestionIsOpen) {
    const fs::path file = home().write("g.sgf", "(;B[hh])");
    const auto time = os::time_of(file);
    drop(file);
    home().write("g.sgf", "(;B[hi])");
    fs::last_write_time(file, time);
    save_again();
    EXPECT_TRUE(shows("has changed since you opened it"));
    home().write("g.sgf", "(;B[hi]C[Later])");
    click("replace");
    EXPECT_TRUE(shows("the comments"));
    click("replace");
    EXPECT_THAT(os::read_file(file), HasSubstr("B[hh]"));
    play("a1");
    save_again();
    EXPECT_TRUE(shows("Saved as g.sgf"));
}

TEST_F(SafeWrites, MovesThatWereTakenBackAndPlayedOverAreAskedAbout) {
    for (const char* name : {"a.txt", "a.sgf", "a.psq"}) {
        click("two-players");
        play("h8 i9 j8");
        save_as(name);
        click("undo");
        play("a1");
        save_again();
        EXPECT_TRUE(shows("with 3 stones")) << name;
        for (const char* id : {"replace", "menu"}) click(id);
    }
}

std::string library_labelled(const std::string& label) {
    return "\xFFRenLib\xFF\x03\x00"s + std::string(10, '\xFF') + "\x78\x00\x68\x41\x00\x01"s + label +
           "\0\0"s;
}

TEST_F(SafeWrites, ALibraryKeepsTheBytesOfItsTextOrAsks) {
    // The label is GBK. The first choice misreads it, and the second cannot read it at all.
    for (const char* encoding : {"encoding.WINDOWS-1252", "encoding.UTF-8"}) {
        const fs::path file = home().write("short.lib", library_labelled("\xBB\xA8\xD4\xC2"));
        restart();
        drop(file);
        wait_for("is not Unicode");
        click("another-encoding");
        click(encoding);
        wait_for_node("ok");
        click("ok");
        play("a1");
        press(SDLK_s, KMOD_CTRL);
        wait_until([&] { return shows("Saved") || has("replace"); });
        EXPECT_EQ(has("replace"), encoding == "encoding.UTF-8"s);
        EXPECT_THAT(os::read_file(file), HasSubstr("\xBB\xA8\xD4\xC2"));
    }
}

TEST_F(SafeWrites, WhatWasNotReadIsNotWrittenOverUnasked) {
    const std::string board = records::write_classic({});
    for (const auto& [name, bytes, loss] :
         {std::tuple{"cut.sgf", "(;B[hh];W[ii]C[Then"s, "only in part"},
          {"titled.txt", "From the club night\n" + board, "text around"},
          {"list.txt", "1. h8 i9 2. j8"s, "from list of moves to classic save"},
          {"remarks.pos", "h8 i9 (slow)"s, "remarks"},
          {"timed.psq", "Piskvorky 15x15, 0:0, 0\n8,8,1200\n"s, "times of its moves"}}) {
        drop(among_saves(name, bytes));
        if (has("ok")) click("ok");
        play("a1");
        expect_question(name, bytes, loss);
    }
}

TEST_F(SafeWrites, TextAroundAnSgfGameStays) {
    const fs::path file = home().write("mail.sgf", "Dear Ann,\n(;B[hh])\nYours, Bo\n");
    drop(file);
    play("a1");
    save_again();
    EXPECT_THAT(os::read_file(file), testing::AllOf(testing::StartsWith("Dear Ann,\n("),
                                                    testing::EndsWith("W[ao])\nYours, Bo\n")));
}

TEST_F(SafeWrites, ANewerFileIsRefusedEvenIfItCannotBeParsed) {
    const std::string newer = R"((;SZ[15:19]XS[{"version":99}];B[h8]))";
    const fs::path file = among_saves("next.sgf", newer);
    click("two-players");
    save_as("next.sgf");
    EXPECT_TRUE(shows("newer version") && !has("replace"));
    EXPECT_EQ(os::read_file(file), newer);
}

TEST_F(SafeWrites, ACollectionIsListedAndDeletedAsOne) {
    among_saves("club.sgf", club_games(1, 20));
    click("load");
    wait_for("20 games");
    click("delete.club.sgf");
    EXPECT_TRUE(shows("Delete all 20 games?"));
}

TEST_F(SafeWrites, ABareNameStaysOneSave) {
    for (const auto& [first, bare] : {std::pair("k", "k"), std::pair("m.sgf", "m")}) {
        click("two-players");
        play("h8");
        save_as(first);
        if (first == "k"s) comment_in_game("Mine");
        play("i9");
        save_as(bare);
        const records::Record saved = state().record();
        click("menu");
        click("load");
        type(bare);
        settle();
        press(SDLK_RETURN);
        EXPECT_EQ(state().record(), saved);
        click("menu");
    }
    EXPECT_EQ(storage::list_saves(context().folders.saves()).size(), 2U);
}

TEST_F(SafeWrites, EditsComeBackAfterTheFileIsTouched) {
    const fs::path file = home().write("g.sgf", "(;B[hh])");
    study(file);
    play("a1");
    for (const char* id : {"back", "later"}) click(id);
    fs::last_write_time(file, os::time_of(file) + std::chrono::hours(1));
    drop(file);
    wait_for("Your unsaved edits are back");
}

TEST_F(SafeWrites, AnImportedOpeningIsShownInTheGameAndInTheStudy) {
    drop(home().write("game.txt", "[Black \"ash\"]\n[White \"elm\"]\n1. c4 f5 2. d7 black 3. e6 g4"));
    wait_for("Colours swapped");
    pick("more", "study");
    for (const SDL_Keycode key : {SDLK_LEFT, SDLK_LEFT}) press(key);
    click("notes");
    EXPECT_TRUE(shows("Standard · Swap2") && shows("Colours swapped"));
}

}  // namespace
}  // namespace gomoku::gui
