#include "gomoku/play/recent.hpp"

#include <gtest/gtest.h>

#include <csignal>
#include <thread>

#ifndef _WIN32
#include <sys/wait.h>
#include <unistd.h>
#endif

#include "gomoku/play/game_session.hpp"
#include "gomoku/storage/folders.hpp"
#include "gomoku/storage/settings.hpp"
#include "gomoku/storage/stored.hpp"
#include "support/games.hpp"

namespace gomoku::play {
namespace {

using namespace std::chrono_literals;

namespace fs = std::filesystem;
using testing::ElementsAre;

struct Recent : testing::Test {
    GameSession start(Opened opened) { return {std::move(opened), {.recent = folder}}; }
    GameSession resume(const fs::path& file) { return start(resume_game(file, {}, folder)); }
    fs::path unfinished() { return unfinished_game(folder, problems).value().file; }

    /// Newer than any before.
    fs::path add(const std::string& text) {
        fs::path file = home.write("recent/" + std::to_string(++count) + ".sgf", text);
        fs::last_write_time(file, fs::file_time_type::clock::now() + count * 1s);
        return file;
    }

    TempFolder home;
    fs::path folder = home / "recent";
    storage::Problems problems;
    int count = 0;
};

TEST_F(Recent, AFinishedGameStaysWhenItIsTakenUpAgain) {
    const GameState finished = played({}, "h8 a1 h9 a3 h10 a5 h11 a7 h12");
    const fs::path file = add(as_sgf(finished));
    GameSession game = resume(file);
    game.play_from(node_at(game.state(), 1));
    game.act(action::Place{at("c3")});
    game.flush();
    EXPECT_EQ(os::read_file(file), as_sgf(finished));
    expect_equal(open_game(unfinished(), {}).state, game.state());
}

TEST_F(Recent, UndoingAndRedoingTheEndLeavesOneGame) {
    GameSession game = start({played({}, "h8 a1 h9 a3 h10 a5 h11 a7 h12")});
    game.offer(OfferKind::Undo);
    game.flush();
    EXPECT_EQ(games_in(folder).size(), 2U);
    game.redo();
    game.flush();
    EXPECT_EQ(games_in(folder).size(), 1U);
}

TEST_F(Recent, HoldsWhatExistsNowhereElseAndNoMore) {
    start({GameState(against_level(1))}).note_help();
    resume(home.write("file.pos", "h8i9"));
    EXPECT_EQ(games_in(folder).size(), 0U);
    start({state_of("h8i9")});
    start({state_of("(;AB[hh])")});
    EXPECT_EQ(games_in(folder).size(), 2U);
}

TEST_F(Recent, AGameWithNotesGoesOnWithoutThemAndLosesNothing) {
    start({state_of("(;RU[Caro]AB[aa:ad];B[hh](;W[ii])(;W[hh])(;W[jj];B[ae];W[kk]))")});
    const Opened opened = resume_game(unfinished(), {}, folder);
    EXPECT_TRUE(problems.empty() && opened.notes.empty() && !opened.recent.empty());
    for (const char* kept : {"RU[Caro]", "W[hh]", "W[kk]"})
        EXPECT_THAT(as_sgf(opened.state), HasSubstr(kept));
}

TEST_F(Recent, AFileWithFurtherGamesIsNeverTakenOver) {
    EXPECT_EQ(resume_game(add(as_sgf(played({}, "h8")) + "(;B[cc])"), {}, folder).recent, "");
}

TEST_F(Recent, HelpIsRememberedAtOnce) {
    const fs::path file = add(as_sgf(played(against_level(1), "h8 i9")));
    EXPECT_TRUE(resume(file).state().is_rated());
    resume(unfinished()).note_help();
    EXPECT_FALSE(resume(unfinished()).state().is_rated());
}

TEST_F(Recent, ASaveIsRatedUntilItsGameHasBeenPlayedOn) {
    const fs::path save = home / "save.sgf";
    {
        GameSession game = start({GameState(against_level(1))});
        game.act(action::Place{at("h8")});
        game.wait_for_computer();
        save_game(game.state(), save, records::Format::Sgf);
    }
    {
        GameSession game = resume(save);
        EXPECT_TRUE(game.state().is_rated());
        game.act(action::Place{at("a1")});
    }
    EXPECT_EQ(games_in(folder).size(), 1U);
    EXPECT_FALSE(resume(save).state().is_rated());
}

TEST_F(Recent, ARatedSaveGoesOnWithTheComputersReplyAndTheLaterClocks) {
    const fs::path save = home / "save.sgf";
    Options options = against_level(1);
    options.time = {1, 0};
    GameSession game = start({GameState(options)});
    game.act(action::Place{at("h8")});
    save_game(game.state(), save, records::Format::Sgf);
    game.wait_for_computer();
    game.update(55s);
    game.flush();
    const GameSession again = resume(save);
    EXPECT_TRUE(again.state().is_rated());
    expect_equal(again.state(), game.state());
}

TEST_F(Recent, TheSameMovesWithAnotherChoiceAreAnotherGame) {
    GameState state = played({.opening = Opening::Swap2}, "h8 a1 h9");
    act(state, action::Choose{Choice::Black});
    place(state, "a3 h10 a5 h11 a7 h12");
    GameSession game = start({state});
    game.play_from(node_at(state, 3));
    game.offer(OfferKind::Undo);
    game.act(action::Choose{Choice::White});
    while (game.state().can_redo()) game.redo();
    game.flush();
    EXPECT_EQ(games_in(folder).size(), 2U);
}

TEST_F(Recent, TwoWindowsOnOneGameKeepBothLines) {
    const fs::path file = add("(;B[hh])");
    std::array windows{resume(file), resume(file)};
    int column = 0;
    for (GameSession& game : windows) {
        game.act(action::Place{{0, column++}});
        game.flush();
    }
    std::vector<std::string> kept;
    for (const GameState& state : games_in(folder)) kept.push_back(line_text(state.game().moves()));
    EXPECT_THAT(kept, testing::UnorderedElementsAre("h8 a15 ", "h8 b15 "));
}

TEST_F(Recent, TheUnfinishedGameIsFoundAndNamedUnderAnyNumberOfFinishedOnes) {
    const fs::path file = add(as_sgf(played(against_level(3), "h8 i9")));
    for (int game = 0; game < 50; ++game) add(as_sgf(played({}, "h8 a1 h9 a3 h10 a5 h11 a7 h12")));
    const UnfinishedGame found = unfinished_game(folder, problems).value();
    EXPECT_EQ(found.file, file);
    EXPECT_EQ(found.players, "You against Level 3 · Beginner");
    EXPECT_EQ(found.details, "2 moves · Freestyle · 15×15");
}

TEST_F(Recent, FinishedGamesAreReadOnce) {
    const std::string finished = as_sgf(played({}, "h8 a1 h9 a3 h10 a5 h11 a7 h12"));
    const fs::path oldest = add("(;B[hh])");
    std::vector<fs::path> files(50);
    for (fs::path& file : files) file = add(finished);
    EXPECT_EQ(unfinished(), oldest);
    const auto time = os::time_of(files[20]);
    os::write_file(files[20], "(;B[aa])");
    fs::last_write_time(files[20], time);
    EXPECT_EQ(unfinished(), oldest) << "it is not read again";
    fs::rename(files[20], folder / "copied in.sgf");
    EXPECT_EQ(unfinished(), folder / "copied in.sgf");
    for (const char* damage : {"", "\xff\n\ngone.sgf"}) {
        os::write_file(folder / ".finished", damage);
        EXPECT_EQ(unfinished(), folder / "copied in.sgf");
    }
    EXPECT_THAT(problems, testing::IsEmpty());
}

TEST_F(Recent, AGameMovesToTheWindowThatOpensItAndRunsOutOfTimeInNoOther) {
    GameSession first = start({played({.time = {1, 0}}, "h8")});
    first.flush();
    GameSession second = resume(unfinished());
    second.flush();
    first.update(1h);
    first.flush();
    second.update(1s);
    EXPECT_TRUE(first.has_moved_away());
    EXPECT_FALSE(first.state().outcome());
    EXPECT_FALSE(second.has_moved_away());
    EXPECT_EQ(games_in(folder).size(), 1U);
    first.set_comment(first.state().tip(), "Still being typed.");
    first.flush();
    EXPECT_NE(first.state().resumption().id, second.state().resumption().id);
    EXPECT_EQ(games_in(folder).size(), 2U);
}

TEST_F(Recent, OnlyTheStartOfALargeGameIsRead) {
    // Whoever read either file whole would refuse it.
    const std::string tail = "C[" + std::string(300'000, 'c') + "];B[not a point])";
    const fs::path file = add("(;PB[五]PW[子];B[hh]" + tail);
    add("(;RE[B+R];B[hh]" + tail);
    EXPECT_EQ(unfinished(), file);
    EXPECT_EQ(unfinished_game(folder, problems).value().players, "五 against 子");
    EXPECT_EQ(problems, storage::Problems());
}

TEST_F(Recent, ADamagedGameIsSetAsideAndReported) {
    add("(;B[hh];W[");
    EXPECT_FALSE(unfinished_game(folder, problems));
    EXPECT_THAT(problems, ElementsAre(HasSubstr("1.sgf.damaged")));
    EXPECT_EQ(os::read_file(folder / "1.sgf.damaged"), "(;B[hh];W[");
}

TEST_F(Recent, AnUnreadableGameOrFolderIsLeftAloneWithTheCause) {
    const fs::path file = add("(;B[hh])");
    for (const fs::path& path : {file, folder}) {
        const Restricted restricted(home, path);
        EXPECT_FALSE(unfinished_game(folder, problems));
    }
    EXPECT_THAT(problems, ElementsAre(HasSubstr("1.sgf cannot be read: Permission denied"),
                                      HasSubstr("recent cannot be read: Permission denied")));
    EXPECT_EQ(unfinished(), file);
}

TEST_F(Recent, AMissingOrUnwritableHomeIsReportedOnce) {
    for (const storage::Folders& folders :
         {storage::Folders{}, storage::Folders{home.write("a file", ""), home / "a file"}}) {
        problems.clear();
        GameSession game({GameState()},
                         {.recent = folders.recent(),
                          .report = [&](const std::string& problem) { problems.push_back(problem); }});
        storage::Stored<storage::Settings> settings(folders.settings(), problems);
        for (const int number : {4, 5}) {
            game.act(action::Place{{number, number}});
            EXPECT_FALSE(game.flush());
            settings.change([&](storage::Settings& changed) { changed.level = number; });
        }
        EXPECT_EQ(problems.size(), 2U);
        EXPECT_EQ(settings->level, 5);
    }
}

#ifndef _WIN32
struct Kills : Recent {
    [[noreturn]] void save_for_ever(const fs::path& save) {
        GameSession game = resume(unfinished());
        while (true) {
            game.state().can_redo() ? game.redo() : game.offer(OfferKind::Undo);
            save_game(game.state(), save, usual_format(game.state()));
        }
    }
};

TEST_F(Kills, AtAnyMomentLeaveWholeFiles) {
    const fs::path save = home / "save.txt";
    const GameState start = played({}, "h8 i9 j8");
    save_game(start, save, usual_format(start));
    home.write("recent/first.sgf", as_sgf(start));
    Random random(11);
    for (int round = 0; round < 200; ++round) {
        const pid_t child = ::fork();
        ASSERT_GE(child, 0);
        if (child == 0) save_for_ever(save);
        std::this_thread::sleep_for(std::chrono::microseconds(random.between(0, 8'000)));
        ::kill(child, SIGKILL);
        ::waitpid(child, nullptr, 0);
        for (const fs::path& file : {save, unfinished()}) {
            const Opened opened = open_game(file, {});
            ASSERT_EQ(contents_of(opened.state.tree()), contents_of(start.tree()));
            ASSERT_TRUE(opened.notes.empty() && problems.empty());
        }
    }
}
#endif

}  // namespace
}  // namespace gomoku::play
