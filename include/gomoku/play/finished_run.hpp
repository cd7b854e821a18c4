#pragma once

#include <cstdint>
#include <span>

#include "gomoku/play/library.hpp"

namespace gomoku::play {

/// Remembers a run of finished games in Recent, so that the search for an unfinished one need not read them
/// again. It is kept in a hidden file there, which may be deleted.
class FinishedRun {
  public:
    /// `files` are all that the `recent` folder holds, newest first.
    FinishedRun(const std::filesystem::path& recent, std::span<const SaveFile> files);

    /// False for all if any game of the run has changed, come or gone.
    bool holds(const SaveFile& file) const;
    /// The newest files, which are all finished. It writes only if that saves much reading.
    void keep(std::span<const SaveFile> finished) const;

  private:
    std::filesystem::path index_;
    std::int64_t oldest_ = 1;
    std::int64_t newest_ = 0;
};

}  // namespace gomoku::play
