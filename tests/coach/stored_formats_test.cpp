#include <gtest/gtest.h>

#include "gomoku/coach/progress.hpp"
#include "gomoku/coach/set_file.hpp"
#include "gomoku/play/saving.hpp"
#include "gomoku/storage/settings.hpp"
#include "gomoku/storage/stored.hpp"
#include "support/games.hpp"
#include "support/problem_sets.hpp"

namespace gomoku::coach {
namespace {

// tests/samples holds one file for each version of each stored format. They are never edited.
std::filesystem::path copy_of(const TempFolder& folder, const std::string& name) {
    return folder.write(name, os::read_file(GOMOKU_SAMPLES "/" + name));
}

play::GameState sample_game(const std::string& name) {
    play::Opened opened = play::open_game(GOMOKU_SAMPLES "/" + name, {});
    EXPECT_EQ(opened.notes, records::Notes()) << name;
    play::expect_equal(play::state_of(play::as_sgf(opened.state)), opened.state);
    return std::move(opened.state);
}

const Options kSampleOptions{Rule::Renju, 13, {{Seat{}, Seat::at_level(7)}}, Opening::Swap2, {5, 3}};

TEST(StoredFormats, SettingsOfEveryVersionOpenWhole) {
    const TempFolder folder;
    storage::Problems problems;
    for (const char* name : {"settings-1.json", "settings-2.json"}) {
        const std::filesystem::path file = copy_of(folder, name);
        const storage::Settings expected{
            6,    Colour::White, kSampleOptions, {"/opt/pbrain-other"}, Notation::Tournament, true, false,
            true, true};
        storage::Stored<storage::Settings> settings(file, problems);
        EXPECT_EQ(*settings, expected) << name;
        settings.change([](storage::Settings&) {});
        EXPECT_EQ(*storage::Stored<storage::Settings>(file, problems), expected) << name;
    }

    EXPECT_EQ(problems, storage::Problems());
}

/// The sample as it is read, and again after it has been written in today's version.
std::array<Progress, 2> sample_progress(const std::string& name) {
    const TempFolder folder;
    storage::Problems problems;
    const std::filesystem::path file = copy_of(folder, name);
    storage::Stored<Progress> stored(file, problems);
    stored.change([](Progress&) {});
    std::array both{*stored, *storage::Stored<Progress>(file, problems)};
    EXPECT_EQ(problems, storage::Problems());
    for (const Progress& progress : both) {
        EXPECT_EQ(progress.game_rating.value, 1234.5);
        EXPECT_EQ(progress.puzzle_rating.games, 2);
        EXPECT_EQ(progress.solved_count(), 1U);
        EXPECT_EQ(progress.own_puzzles.at(0).game.board(), board_of("h8 i8 j8", "a1 a3 a5"));
    }
    return both;
}

TEST(StoredFormats, Version1ProgressMigratesAndItsFailedPuzzlesAreDue) {
    for (const Progress& progress : sample_progress("progress-1.json"))
        EXPECT_EQ(progress.attempts.at("freestyle 15 white h8,i8,j8 a3,a1"), (Attempt{false, Day()}));
}

TEST(StoredFormats, Version2ProgressOpensWhole) {
    constexpr auto kDecember = std::chrono::year(2026) / 12;
    for (const Progress& progress : sample_progress("progress-2.json")) {
        EXPECT_EQ(progress.game_history.at(1), (RatingPoint{kDecember / 25, 1235}));
        EXPECT_EQ(progress.scores.at(4), (Tally{8, 1, 5}));
        EXPECT_EQ(progress.attempts.at(progress.own_puzzles.at(0).id()), (Attempt{true, kDecember / 28, 1}));
        EXPECT_EQ(progress.weaknesses().at(0), std::pair(Motif::WrongEnd, 3));
        EXPECT_EQ(progress.pages_done.size(), 2U);
    }
}

TEST(StoredFormats, Version3ProgressHasItsDrilledMoves) {
    for (const Progress& progress : sample_progress("progress-3.json"))
        EXPECT_EQ(progress.drilled.at("B renju 1f2e3d4c5b6a7988 hg"),
                  (DrilledMove{{true, std::chrono::year(2027) / 1 / 6, 1}, {"club.sgf"}}));
}

TEST(StoredFormats, Version3ProgressHasItsProblemSets) {
    const ProblemSet set = small_set();
    for (const Progress& progress : sample_progress("progress-3.json")) {
        const Classwork& classwork = progress.classwork;
        EXPECT_EQ(code_of(classwork.own_set(7)), code_of(set));
        EXPECT_EQ(classwork.assignments.at(0).work, work_on(set, "Mei", "310"));
        EXPECT_EQ(classwork.hand_ins, std::vector{work_on(set, "小明", "233", 2)});
        EXPECT_EQ(classwork.results().at(0).title, "club");
        EXPECT_EQ(classwork.site, "club.example");
    }
}

TEST(StoredFormats, AProblemSetOpensWhole) {
    records::Notes notes;
    EXPECT_EQ(code_of(load_problem_set(GOMOKU_SAMPLES "/set-1.sgf", {}, notes)), code_of(small_set()));
}

TEST(StoredFormats, GamesOfEveryVersionOpenWhole) {
    for (const char* name : {"game-1.sgf", "game-2.sgf"}) {
        const play::GameState game = sample_game(name);
        EXPECT_EQ(game.options(), kSampleOptions);
        EXPECT_EQ(game.game().moves().size(), 5U);
        EXPECT_EQ(game.time_left(Player::Second).count(), 290'500);
        EXPECT_EQ(play::contents_of(game.tree()).size(), 9U) << "the root, seven moves and a comment";
        EXPECT_TRUE(game.can_redo());
    }
    EXPECT_EQ(play::as_sgf(sample_game("game-2.sgf")), os::read_file(GOMOKU_SAMPLES "/game-2.sgf"));
    EXPECT_EQ(sample_game("classic.txt").game().board(), board_of("h8", "i9"));
    EXPECT_EQ(sample_game("named-2.txt").game().moves().size(), 6U);

    const play::GameState undone = sample_game("undone-five-1.sgf");
    EXPECT_TRUE(!undone.outcome() && undone.can_redo() && undone.game().moves().size() == 8);
}

TEST(StoredFormats, AVersion1Swap2GameGoesOnFromEachOfItsPhases) {
    struct Case {
        std::string phase;
        std::size_t moves;
        Task task;
        bool humans_turn;
        long long humans_time;
    };
    for (const Case& expected :
         {Case{"place-three", 2, Task::Place, true, 293'000},
          Case{"first-choice", 3, Task::Choose, false, 293'000},
          Case{"place-two", 4, Task::Place, false, 293'000},
          Case{"last-choice", 5, Task::Choose, true, 293'000}, Case{"play", 7, Task::Place, true, 296'000},
          Case{"skipped", 4, Task::Place, true, 303'000}}) {
        SCOPED_TRACE(expected.phase);
        const play::GameState game = sample_game("swap2-" + expected.phase + "-1.sgf");
        const Player human = game.lone_human().value();
        EXPECT_EQ(game.game().moves().size(), expected.moves);
        EXPECT_EQ(game.match().prompt().value().task, expected.task);
        EXPECT_EQ(game.awaits_human(), expected.humans_turn);
        EXPECT_EQ(game.time_left(human).count(), expected.humans_time);
        EXPECT_EQ(game.seat_of(opponent(human)), Seat::at_level(4));
        EXPECT_EQ(game.match().colour_of(human), expected.phase == "play" ? Colour::White : Colour::Black);
        EXPECT_EQ(game.is_rated(), expected.phase != "skipped");
    }
}

TEST(StoredFormats, AnOpeningsDecisionsOpenWholeTheUndoneOnesToo) {
    play::GameState game = sample_game("soosorv-2.sgf");
    EXPECT_EQ(game.match().holder_of(Colour::Black), Player::Second);
    EXPECT_EQ(game.match().fifths_due(), 3);
    game.redo();
    EXPECT_EQ(game.match().offers(), (std::vector{at("g8"), at("g7")}));
}

TEST(StoredFormats, DamagedProgressIsSetAside) {
    const TempFolder folder;
    storage::Problems problems;
    const storage::Stored<Progress> progress(
        folder.write("progress.json", R"({"version":1,"game_rating":7})"), problems);
    EXPECT_EQ(problems.size(), 1U);
    EXPECT_TRUE(os::is_present(folder / "progress.json.damaged"));
}

}  // namespace
}  // namespace gomoku::coach
