#pragma once

#include <chrono>
#include <functional>
#include <optional>
#include <string>

#include "gomoku/analysis/service.hpp"
#include "gomoku/coach/practice.hpp"
#include "gomoku/coach/set_check.hpp"
#include "gomoku/gui/platform.hpp"
#include "gomoku/gui/sound.hpp"
#include "gomoku/gui/window_language.hpp"
#include "gomoku/net/online.hpp"
#include "gomoku/os/environment.hpp"
#include "gomoku/play/game_session.hpp"
#include "gomoku/play/help_gate.hpp"
#include "gomoku/storage/folder_listing.hpp"
#include "gomoku/storage/folders.hpp"
#include "gomoku/storage/settings.hpp"
#include "gomoku/storage/stored.hpp"
#include "gomoku/study/career_review.hpp"
#include "gomoku/study/databases.hpp"

namespace gomoku::gui {

/// How soon a scene needs another update and frame.
using Wake = Milliseconds;
inline constexpr Wake kNextFrame{16};
inline constexpr Wake kSoon{50};
inline constexpr Wake kNever = Wake::max();

/// What the application owns, and all scenes share.
struct Context {
    Context(storage::Folders user_folders, Assets window_assets, std::uint64_t seed, Platform host = {})
        : folders(std::move(user_folders)),
          assets(std::move(window_assets)),
          platform(std::move(host)),
          language(assets, problems),
          settings(folders.settings(), problems),
          progress(folders.progress(), problems),
          online(folders, problems),
          random(seed),
          help(folders.recent(), game, help_hooks()),
          analysis(folders.positions(), problems),
          career(analysis.store()) {
        folders.make_private();
        language.choose(settings->language);
    }

    /// Puts the game in the place of any that is being played. No scene may still show that one.
    void begin_game(play::Opened opened);

    void end_game();
    /// Keeps the menu's level at the one that suits the player.
    void follow_rating(const play::RatingChange& change);

    /// Takes in what other windows have stored. That may end the rating of the game.
    void follow_storage();
    play::HelpGate::Hooks help_hooks();

    play::OpenOptions open_options(const std::string& encoding = {}) const {
        return {.level = settings->level, .trusted_programs = settings->engines, .encoding = encoding};
    }
    study::Databases databases() const { return {folders.databases(), platform.largest_index}; }
    Namer namer(const Board& board) const { return {settings->notation, board.size()}; }

    storage::Folders folders;
    Assets assets;
    Platform platform;
    /// Shown in a dialog as soon as none is open.
    storage::Problems problems;
    WindowLanguage language;
    /// The game's scene takes it from here, and shows it for a few seconds.
    std::string notice;
    storage::Stored<storage::Settings> settings;
    storage::Stored<coach::Progress> progress;
    net::Online online;
    Random random;
    Sound sound;
    /// From the start of a game until the player leaves it, whichever scene is on top.
    std::optional<play::GameSession> game;
    play::HelpGate help;
    analysis::Service analysis;
    /// It goes on whichever scene is on top. The file is empty for the player's own games.
    study::CareerReview career;
    std::filesystem::path career_file;
    /// The named file that the game came from or was last saved to, if any.
    records::Source game_source;
    /// That game's id, so that it still has its file and its series when it is continued.
    std::string last_game;
    Series series;
    /// Where the file dialog was last used.
    std::filesystem::path last_folder = storage::home_folder();
    /// The file of many games that was last opened, for the explorer.
    std::shared_ptr<const study::Collection> collection;
    study::GameFilter game_filter;
    bool full_screen = false;
    /// What was last chosen among the puzzles.
    coach::PuzzleFilter puzzle_filter;
    /// Here, so that a set which is opened again is not solved again.
    coach::SetCheck set_check;
    std::function<coach::Day()> today = os::today;
};

}  // namespace gomoku::gui
