#include <gtest/gtest.h>

#include <csignal>
#include <thread>

#include <sys/wait.h>
#include <unistd.h>

#include "gomoku/play/autosave.hpp"
#include "gomoku/play/library.hpp"
#include "gomoku/play/settings.hpp"
#include "gomoku/play/stored.hpp"
#include "gomoku/records/sgf.hpp"
#include "support/boards.hpp"
#include "support/files.hpp"

namespace gomoku::play {
namespace {

namespace fs = std::filesystem;
using records::Format;
using testing::ElementsAre;

std::string as_sgf(const Session& session) {
    return records::write_sgf(full_record(session));
}

TEST(Autosave, ResumesRuleSizeClocksPhaseAndVariations) {
    const TempFolder folder;
    Problems problems;
    Session session({Rule::Renju, 11, {{Seat{}, Seat::at_level(7)}}, true, {5, 3}});
    Autosave autosave(folder.path(), session);
    const std::vector<std::function<void()>> steps{
        [&] {
            session.play(Point{1, 1});
        },
        [&] {
            session.play(Point{2, 2});
        },
        [&] {
            session.play(Point{3, 1});
        },
        [&] { session.choose(Choice::AddTwo); },
        [&] {
            session.play(Point{4, 4});
        },
        [&] {
            session.play(Point{5, 4});
        },
        [&] { session.choose(Choice::TakeWhite); },
        [&] {
            session.play(Point{6, 6});
        },
        [&] { session.undo(); },
        [&] {
            session.look_at(records::GameTree::kRoot), session.try_move({9, 9});
        }};
    for (const auto& step : steps) {
        session.spend(Milliseconds(1234));
        step();
        autosave.keep(session, problems);
        const Session resumed = open_game(unfinished_game(folder.path(), problems).value(), {}).session;
        EXPECT_EQ(as_sgf(resumed), as_sgf(session));
        EXPECT_EQ(resumed.options(), session.options());
        EXPECT_EQ(resumed.phase(), session.phase());
        EXPECT_EQ(resumed.standing().time_left, session.standing().time_left);
        EXPECT_EQ(resumed.game().moves(), session.game().moves());
    }
    EXPECT_EQ(problems, Problems());
}

[[noreturn]] void save_for_ever(const TempFolder& folder) {
    Problems problems;
    Session session = open_game(folder / "save.sgf", {}).session;
    Autosave autosave(folder / "recent", session, unfinished_game(folder / "recent", problems).value());
    while (true) {
        session.can_redo() ? session.redo() : session.undo();
        autosave.keep(session, problems);
        save_game(session, folder / "save.sgf", Format::Sgf);
    }
}

TEST(Autosave, AKillAtAnyMomentLeavesWholeFiles) {
    const TempFolder folder;
    const std::string game = "(;B[hh]C[" + std::string(20'000, 'c') + "];W[ii];B[jj])";
    folder.write("save.sgf", game);
    folder.write("recent/first.sgf", game);
    Random random(11);
    for (int round = 0; round < 200; ++round) {
        const pid_t child = ::fork();
        ASSERT_GE(child, 0);
        if (child == 0) save_for_ever(folder);
        std::this_thread::sleep_for(std::chrono::microseconds(random.between(0, 8'000)));
        ::kill(child, SIGKILL);
        ::waitpid(child, nullptr, 0);
        Problems problems;
        for (const fs::path& file :
             {folder / "save.sgf", unfinished_game(folder / "recent", problems).value()}) {
            const Opened opened = open_game(file, {});
            ASSERT_EQ(opened.session.tree().main_line().size(), 3U);
            ASSERT_TRUE(opened.notes.empty() && problems.empty());
        }
    }
}

TEST(Autosave, TwoWindowsOnOneGameKeepBothLines) {
    const TempFolder folder;
    const fs::path start = folder.write("start.sgf", "(;B[hh])");
    Problems problems;
    std::array sessions{open_game(start, {}).session, open_game(start, {}).session};
    std::array autosaves{Autosave(folder.path(), sessions[0], start),
                         Autosave(folder.path(), sessions[1], start)};
    for (std::size_t window = 0; window < 2; ++window) {
        sessions[window].play(Point{0, static_cast<int>(window)});
        autosaves[window].keep(sessions[window], problems);
    }
    std::vector<std::string> kept;
    for (const SaveFile& file : list_saves(folder.path())) kept.push_back(os::read_file(file.path));
    EXPECT_THAT(kept, testing::UnorderedElementsAre(as_sgf(sessions[0]), as_sgf(sessions[1])));
}

TEST(Autosave, ADamagedOneIsSetAsideAndReported) {
    const TempFolder folder;
    folder.write("game.sgf", "(;B[hh];W[");
    Problems problems;
    EXPECT_FALSE(unfinished_game(folder.path(), problems));
    EXPECT_THAT(problems, ElementsAre(HasSubstr("game.sgf.damaged")));
    EXPECT_EQ(os::read_file(folder / "game.sgf.damaged"), "(;B[hh];W[");
}

TEST(Storage, AMissingOrUnwritableHomeIsReportedOnce) {
    const TempFolder folder;
    for (const Folders& folders : {Folders{}, Folders{folder.write("a file", ""), folder / "a file"}}) {
        Problems problems;
        Session session;
        Autosave autosave(folders.recent(), session);
        Stored<Settings> settings(folders.settings(), problems);
        for (const int number : {4, 5}) {
            session.play(Point{number, number});
            autosave.keep(session, problems);
            settings.change([&](Settings& changed) { changed.level = number; });
        }
        EXPECT_EQ(problems.size(), 2U);
        EXPECT_EQ(settings->level, 5);
    }
}

TEST(Settings, TwoWindowsKeepEachOthersChanges) {
    const TempFolder folder;
    Problems problems;
    Stored<Settings> one(folder / "settings.json", problems);
    Stored<Settings> other(folder / "settings.json", problems);
    one.change([](Settings& settings) { settings.level = 9; });
    other.change([](Settings& settings) { settings.sound = false; });
    const Stored<Settings> later(folder / "settings.json", problems);
    EXPECT_EQ(later->level, 9);
    EXPECT_FALSE(later->sound);
}

TEST(Settings, DamagedOrNewerFilesAreNeverOverwritten) {
    for (const std::string& text :
         {std::string("{"), std::string("[]"), std::string(R"({"version":1,"level":99})"),
          std::string(R"({"version":1,"sound":3})"), std::string(100'000, '['),
          std::string(R"({"version":2})")}) {
        const TempFolder folder;
        Problems problems;
        Stored<Settings>(folder.write("settings.json", text), problems).change([](Settings& settings) {
            settings.level = 5;
        });
        const bool newer = text == R"({"version":2})";
        EXPECT_THAT(problems, ElementsAre(HasSubstr(newer ? "newer version" : "damaged")));
        EXPECT_EQ(os::read_file(folder / (newer ? "settings.json" : "settings.json.damaged")), text);
    }
}

TEST(Settings, AnUnreadableFileIsLeftAloneWithTheCause) {
    const TempFolder folder;
    const std::string text = R"({"version":1,"level":9})";
    const fs::path file = folder.write("settings.json", text);
    Problems problems;
    {
        const Forbidden forbidden(folder, file);
        Stored<Settings>(file, problems).change([](Settings& settings) { settings.level = 5; });
    }
    EXPECT_THAT(problems, ElementsAre(HasSubstr("Permission denied")));
    EXPECT_EQ(os::read_file(file), text);
    EXPECT_FALSE(os::is_present(folder / "settings.json.damaged"));
}

TEST(Settings, AValueThatWouldNotReadBackIsNotWritten) {
    const TempFolder folder;
    Problems problems;
    Stored<Settings> settings(folder / "settings.json", problems);
    settings.change([](Settings& changed) { changed.level = 9; });
    settings.change([](Settings& changed) { changed.level = 99; });
    EXPECT_THAT(problems, ElementsAre(HasSubstr("'level' must be")));
    EXPECT_EQ(Stored<Settings>(folder / "settings.json", problems)->level, 9);
}

TEST(Saving, ANewerGameOpensButIsNotOverwritten) {
    const TempFolder folder;
    const fs::path file = folder.write("game.sgf", R"((;XS[{"version":2}];B[hh]))");
    const Opened opened = open_game(file, {});
    EXPECT_THAT(opened.notes, ElementsAre(HasSubstr("newer")));
    EXPECT_THAT(error_of([&] { save_game(opened.session, file, Format::Sgf); }), HasSubstr("newer"));
}

TEST(Saving, AFileCannotStartAProgramThatThePlayerHasNotAdded) {
    const Seat outside{.kind = Seat::Kind::Outside, .program = "/some/program"};
    const std::string text = as_sgf(Session({.seats = {{outside, Seat{}}}}));
    EXPECT_EQ(open_reading(records::read_game(text), {}).session.options().seats[Colour::Black],
              Seat::at_level(kDefaultLevel));
    EXPECT_EQ(
        open_reading(records::read_game(text), {1, {outside.program}}).session.options().seats[Colour::Black],
        outside);
}

TEST(Saving, ChoosesTheFormatAndChecksTheName) {
    EXPECT_EQ(usual_format(Session(against_level(4))), Format::Classic);
    for (const Options& options : {against_level(4, Colour::White), Options{Rule::Renju}, Options{.size = 19},
                                   Options{.time = {5, 0}}}) {
        EXPECT_EQ(usual_format(Session(options)), Format::Sgf);
    }
    EXPECT_EQ(save_name(" duel ", Format::Classic).file, "duel.txt");
    EXPECT_EQ(save_name("duel.txt", Format::Sgf).file, "duel.sgf");
    EXPECT_EQ(save_name("duel.PSQ", Format::Classic).format, Format::Psq);
    for (const std::string& bad : {std::string(" "), std::string("a/b"), std::string("a\\b"),
                                   std::string(".."), std::string(121, 'a')}) {
        EXPECT_THROW(save_name(bad, Format::Classic), Error) << bad;
    }
}

}  // namespace
}  // namespace gomoku::play
