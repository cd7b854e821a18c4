#include <gtest/gtest.h>

#include <sys/wait.h>
#include <unistd.h>

#include "gomoku/coach/progress.hpp"
#include "gomoku/play/game_session.hpp"
#include "gomoku/storage/folders.hpp"
#include "gomoku/storage/stored.hpp"
#include "support/games.hpp"

namespace gomoku::coach {
namespace {

namespace fs = std::filesystem;

/// Comments on each game and resigns it, as a window would.
void finish_all(std::vector<play::Opened> games, const storage::Folders& folders, const std::string& remark) {
    storage::Problems problems;
    storage::Stored<Progress> progress(folders.progress(), problems);
    const auto rate = [&](const play::GameState& state) {
        progress.change([&](Progress& stored) { stored.record_game(state, Day()); });
        return play::RatingChange();
    };
    for (play::Opened& opened : games) {
        play::GameSession game(std::move(opened), {.recent = folders.recent(), .rate = rate});
        game.set_comment(game.state().tip(), remark);
        game.act(action::Resign{});
        progress.change([&](Progress& stored) { ++stored.misses[Motif{}]; });
    }
}

TEST(OneHome, TwoProcessesLoseNothingAndRateEachGameOnce) {
    constexpr int kGames = 25;
    const TempFolder home;
    const storage::Folders folders{home.path(), home.path()};
    std::vector<play::Opened> games;
    for (int game = 0; game < kGames; ++game) {
        const std::string sgf = play::as_sgf(play::played(against_level(3), "h8 i9 a1 i10 a3 i11"));
        games.push_back(play::resume_game(home.write("recent/" + std::to_string(game) + ".sgf", sgf), {},
                                          folders.recent()));
    }
    const pid_t child = ::fork();
    finish_all(games, folders, child == 0 ? "one" : "other");
    if (child == 0) ::_exit(0);
    ::waitpid(child, nullptr, 0);

    storage::Problems problems;
    const storage::Stored<Progress> progress(folders.progress(), problems);
    EXPECT_EQ(progress->scores.at(3).lost, kGames);
    EXPECT_EQ(progress->misses.at(Motif{}), 2 * kGames);
    std::map<std::string, int> remarks;
    for (const play::GameState& game : play::games_in(folders.recent())) {
        if (game.outcome() && game.game().moves().size() == 6) ++remarks[game.tree().comment(game.tip())];
    }
    EXPECT_EQ(remarks, (std::map<std::string, int>{{"one", kGames}, {"other", kGames}}));
}

TEST(OneHome, IsClosedToOtherUsersWhoeverMadeIt) {
    const TempFolder home;
    const storage::Folders folders{home / "data", home / "config/gomoku"};
    const fs::path tokens = home.write("data/friends.json", "{}");
    home.write("data/recent/game.sgf", "(;)");
    home.write("shared/game.sgf", "(;)");
    fs::create_directory_symlink(home / "shared", folders.saves());
    for (const fs::path& path : {folders.data, folders.recent(), tokens, home / "shared"})
        fs::permissions(path, fs::perms::all);
    folders.make_private();
    storage::Problems problems;
    storage::Stored<Progress>(folders.settings(), problems).change([](Progress&) {});
    for (const fs::path& path : {folders.data, folders.recent(), tokens, folders.config})
        EXPECT_EQ(fs::status(path).permissions(), fs::perms::owner_all) << path;
    EXPECT_EQ(fs::status(folders.settings()).permissions(), fs::perms::owner_read | fs::perms::owner_write);
    EXPECT_EQ(fs::status(home / "shared").permissions(), fs::perms::all);
}

}  // namespace
}  // namespace gomoku::coach
