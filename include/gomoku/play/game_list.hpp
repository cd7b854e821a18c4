#pragma once

#include <atomic>
#include <filesystem>
#include <string>
#include <vector>

#include "gomoku/play/job.hpp"
#include "gomoku/records/formats.hpp"

namespace gomoku::play {

/// The games of one file, read in the background, and those of them that match a search.
class GameList {
  public:
    GameList(const std::filesystem::path& file, const records::EncodingChoice& encoding);

    /// Takes in the games once they are read. Throws Error if they cannot be.
    void update();
    bool is_reading() const { return reading_.is_active(); }
    double share_read() const { return share_read_; }

    /// Every word must be found in the names, the event, the date, the rule or the opening.
    void search(std::string_view words);
    std::size_t total() const { return games_.size(); }
    std::size_t size() const { return matches_.size(); }
    /// In the file, from 0.
    std::size_t number_of(std::size_t match) const { return matches_.at(match); }
    const records::ListedGame& game(std::size_t match) const { return games_[number_of(match)].game; }
    /// Such as "D4 Kagetsu"; empty if it has none.
    const std::string& opening_of(std::size_t match) const { return games_[number_of(match)].opening; }

  private:
    struct Entry {
        records::ListedGame game;
        std::string opening;
        std::string searched;
    };

    std::vector<Entry> games_;
    std::vector<std::size_t> matches_;
    std::string words_;
    std::atomic<double> share_read_ = 0;
    Job<std::vector<Entry>> reading_;
};

}  // namespace gomoku::play
