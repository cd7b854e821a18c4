#pragma once

#include <filesystem>
#include <optional>
#include <string>

#include "gomoku/play/folders.hpp"
#include "gomoku/play/json_file.hpp"
#include "gomoku/play/saving.hpp"

namespace gomoku::play {

/// Keeps one game in the folder of recent games. Each game in each window has a file of its own, so
/// nothing is ever written over another game and no locks are needed.
class Autosave {
  public:
    /// `predecessor` is the recent game that this one continues. It goes once this one is safely written.
    Autosave(std::filesystem::path folder, const Session& session, std::filesystem::path predecessor = {});

    /// Writes the game if it has changed, or in any case if it has a file and `refresh` is set for the
    /// sake of its clocks. A run of failures is reported once.
    void keep(const Session& session, Problems& problems, bool refresh = false);

    bool has_failed() const { return failed_; }

  private:
    void drop_predecessor();

    std::filesystem::path folder_;
    std::filesystem::path file_;
    std::filesystem::path predecessor_;
    std::filesystem::file_time_type predecessor_time_;
    std::uint64_t stamp_;
    bool failed_ = false;
};

/// The newest recent game that is not over. A damaged one is set aside and reported.
std::optional<std::filesystem::path> unfinished_game(const std::filesystem::path& folder, Problems& problems);

}  // namespace gomoku::play
