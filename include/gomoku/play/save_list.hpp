#pragma once

#include <optional>
#include <string>
#include <vector>

#include "gomoku/os/job.hpp"
#include "gomoku/play/saving.hpp"
#include "gomoku/storage/library.hpp"

namespace gomoku::play {

/// What a list says of one game file.
struct GameSummary {
    /// Nothing if the file cannot be read; `details` then says why.
    std::optional<Game> game;
    std::string players{};
    std::string standing{};
    std::string details{};
    /// How many games the file holds; 0 for a library, or if that is not known.
    std::size_t games = 1;
};

/// The games in a folder, newest first, and a search among them. Files are read in the background, and only
/// when they are asked about or searched.
class SaveList {
  public:
    SaveList(const std::filesystem::path& folder, OpenOptions options);

    /// Why the folder cannot be listed; empty if it can.
    const std::string& failure() const { return failure_; }
    /// Keeps the games whose file name or summary holds every word, whatever its case and accents. One of
    /// exactly that name comes first.
    void search(std::string_view words);

    std::size_t size() const { return matches_.size(); }
    const storage::SaveFile& file(std::size_t index) const { return entries_[matches_.at(index)].file; }
    /// Null until it has been read, which this asks for.
    const GameSummary* summary(std::size_t index);

    /// Takes in what has been read, and reads on. Returns whether there is more to come.
    bool update();

  private:
    struct Entry {
        storage::SaveFile file;
        std::optional<GameSummary> summary{};
        std::string searched{};  ///< Folded, once a search needs it.
    };
    using Batch = std::vector<std::pair<std::size_t, GameSummary>>;

    void match();
    void read_on();

    OpenOptions options_;
    std::string failure_;
    std::vector<Entry> entries_;
    std::string words_;
    std::vector<std::size_t> matches_;
    std::vector<std::size_t> wanted_;
    os::Job<Batch> reading_;
};

}  // namespace gomoku::play
