#pragma once

#include <condition_variable>
#include <deque>
#include <filesystem>
#include <mutex>
#include <optional>
#include <string>
#include <thread>

#include "gomoku/play/recent.hpp"

namespace gomoku::play {

/// Writes a game to its RecentFile on a thread of its own, so that nobody waits for the disk. What is still
/// to be written when it is destroyed is written first.
class Autosave {
  public:
    struct Status {
        bool writing = false;
        /// Why the last write failed, if it did.
        std::optional<std::string> failure{};
        /// What holds the game as it was last written.
        std::filesystem::path file{};
    };

    /// The arguments are those of RecentFile.
    Autosave(std::filesystem::path folder, const std::filesystem::path& predecessor, const GameState& state);

    void keep(GameState state);
    Status status() const;
    /// Until nothing is left to write.
    void wait() const;

  private:
    void write_all();

    RecentFile file_;  ///< The thread's alone.
    mutable std::mutex mutex_;
    mutable std::condition_variable changed_;
    std::deque<GameState> waiting_;
    Status status_;
    std::jthread thread_;  ///< Last, so that it ends before the rest goes.
};

}  // namespace gomoku::play
