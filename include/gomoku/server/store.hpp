#pragma once

#include <filesystem>
#include <map>
#include <optional>
#include <string>

#include "gomoku/server/room.hpp"
#include "gomoku/storage/database.hpp"

namespace gomoku::server {

/// The rooms on disk, in one SQLite file that one server at a time may have open. All of it throws Error.
class Store {
  public:
    /// Version 1 is read as it is. It had no limit for each move.
    static constexpr int kVersion = 2;

    /// By their codes. A room without a text is removed.
    using Rooms = std::map<std::string, std::optional<std::string>>;

    /// An empty path is for one that is kept only in memory.
    explicit Store(const std::filesystem::path& file);

    Rooms rooms() const;
    Uptime uptime() const;
    /// All or nothing. They are safe from a power cut when it returns.
    void write(const Rooms& changes, Uptime now);

  private:
    storage::Database database_;
};

}  // namespace gomoku::server
