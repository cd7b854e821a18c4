#include <gtest/gtest.h>

#include "gomoku/coach/progress.hpp"
#include "gomoku/play/saving.hpp"
#include "gomoku/play/settings.hpp"
#include "gomoku/play/stored.hpp"
#include "support/boards.hpp"
#include "support/files.hpp"

namespace gomoku::coach {
namespace {

// tests/samples holds one file for each version of each stored format. They are never edited.
std::filesystem::path copy_of(const TempFolder& folder, const std::string& name) {
    return folder.write(name, os::read_file(GOMOKU_SAMPLES "/" + name));
}

TEST(StoredFormats, Version1OpensWhole) {
    const TempFolder folder;
    play::Problems problems;
    const play::Stored<play::Settings> settings(copy_of(folder, "settings-1.json"), problems);
    const play::Options options{
        Rule::Renju, 13, {{play::Seat{}, play::Seat::at_level(7)}}, Opening::Swap2, {5, 3}};
    EXPECT_EQ(*settings, (play::Settings{6,
                                         Colour::White,
                                         options,
                                         {"/opt/pbrain-other"},
                                         Notation::Tournament,
                                         true,
                                         false,
                                         true,
                                         true}));

    const play::Stored<Progress> progress(copy_of(folder, "progress-1.json"), problems);
    EXPECT_EQ(progress->game_rating.value, 1234.5);
    EXPECT_EQ(progress->puzzle_rating.games, 2);
    EXPECT_EQ(progress->solved_count(), 1U);
    EXPECT_EQ(progress->missed.at(0).game.board(), board_of("h8 i8 j8", "a1 a3 a5"));
    EXPECT_EQ(problems, play::Problems());

    const play::Opened game = play::open_game(copy_of(folder, "game-1.sgf"), {});
    EXPECT_EQ(game.state.options(), options);
    EXPECT_EQ(game.state.game().moves().size(), 5U);
    EXPECT_EQ(game.state.time_left(Player::Second).count(), 290'500);
    EXPECT_TRUE(game.state.can_redo() && game.state.tree().has_variations() && game.notes.empty());

    EXPECT_EQ(play::open_game(copy_of(folder, "classic.txt"), {}).state.game().board(), board_of("h8", "i9"));
}

TEST(StoredFormats, DamagedProgressIsSetAside) {
    const TempFolder folder;
    play::Problems problems;
    const play::Stored<Progress> progress(folder.write("progress.json", R"({"version":1,"game_rating":7})"),
                                          problems);
    EXPECT_EQ(problems.size(), 1U);
    EXPECT_TRUE(os::is_present(folder / "progress.json.damaged"));
}

}  // namespace
}  // namespace gomoku::coach
