#pragma once

#include <string>

#include "gomoku/storage/library.hpp"

namespace gomoku::storage {

/// The names of the games in Recent that are known to be over, so that a search for unfinished ones need not
/// touch them. A finished game's file stays finished. They are kept in a hidden file, which may be deleted.
class FinishedGames {
  public:
    explicit FinishedGames(std::filesystem::path recent) : recent_(std::move(recent)) {}

    /// All other files there, newest first. Call it once. Throws os::Unreadable.
    std::vector<SaveFile> list_others();
    void add(const std::filesystem::path& file);
    /// It writes only if that saves much reading.
    void keep() const;

  private:
    std::filesystem::path recent_;
    /// Of files that are still there, one a line.
    std::string names_;
    int added_ = 0;
};

}  // namespace gomoku::storage
