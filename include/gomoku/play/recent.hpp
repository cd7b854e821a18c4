#pragma once

#include <filesystem>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "gomoku/play/saving.hpp"
#include "gomoku/storage/json_file.hpp"

namespace gomoku::play {

/// One game's place in the folder of recent games. Each window writes to a file of its own, so nothing
/// is ever written over another game, and takes a game over by removing the file before. A finished game
/// stays as it is: taking it up again starts another file.
class RecentFile {
  public:
    /// `predecessor`, if any, is the recent game that holds `state`. It goes once its successor is written.
    RecentFile(std::filesystem::path folder, const std::filesystem::path& predecessor,
               const GameState& state);

    /// Throws Error.
    void write(const GameState& state);
    /// Where the last write went.
    const std::filesystem::path& path() const { return latest_.path; }

  private:
    struct Copy {
        Copy() = default;
        Copy(const std::filesystem::path& file, const GameState& state);

        bool ends_as(const GameState& state) const;
        void remove_for(const GameState& successor) const;

        std::filesystem::path path;
        std::filesystem::file_time_type time;
        std::vector<Move> moves;
        std::vector<Decision> decisions;
        std::optional<Outcome> outcome;
        bool rated = false;
        std::uint64_t revision = 0;
    };

    std::filesystem::path folder_;
    Copy latest_;
    bool latest_is_ours_ = false;
    Copy finished_;  ///< The finished game that was last taken up again.
};

/// Like `open_game`. If the file is a recent game, or a save of one that has not been played on since, the
/// game goes on as that one.
Opened resume_game(const std::filesystem::path& file, const OpenOptions& options,
                   const std::filesystem::path& recent);

/// Whether another window has taken over the game that this one last wrote to `file`.
bool has_moved(const std::filesystem::path& file, const std::string& id);

/// The newest recent game with this id, if one can be read whole.
std::optional<Opened> recent_game(const std::filesystem::path& recent, const std::string& id,
                                  const OpenOptions& options = {});

struct UnfinishedGame {
    std::filesystem::path file;
    std::string players;
    std::string details;
    /// Nothing for a file that is too long to read at a glance.
    std::optional<Game> game;
    std::string id;
    bool is_rated = false;
    std::size_t opening_stones = 0;
    Player on_turn = Player::First;
    bool is_timed = false;
    std::filesystem::file_time_type time{};
};

/// The newest recent game that is not over. Only the start of each file is read, so size and number cost
/// little. A damaged file is set aside, an unreadable one left alone, and either is reported.
std::optional<UnfinishedGame> unfinished_game(const std::filesystem::path& recent,
                                              storage::Problems& problems);
/// Likewise, up to `most` of them. Those that are `known` are read again only if they have changed. Without
/// `problems`, bad files are passed over.
std::vector<UnfinishedGame> unfinished_games(const std::filesystem::path& recent, std::size_t most,
                                             std::span<const UnfinishedGame> known,
                                             storage::Problems* problems = nullptr);

}  // namespace gomoku::play
