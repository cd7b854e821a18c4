#pragma once

#include <filesystem>
#include <string>
#include <vector>

#include "gomoku/records/reading.hpp"
#include "gomoku/rules/symmetry.hpp"
#include "gomoku/storage/folders.hpp"
#include "gomoku/study/position_index.hpp"

namespace gomoku::study {

/// Many games, to be searched by their words or by position. It takes a while to make, and never changes.
class Collection {
  public:
    Collection(std::string name, records::Listing listing, const records::OnProgress& progress = {});

    /// Throws Error.
    static Collection of_file(const std::filesystem::path& file, const std::string& encoding = {},
                              const records::OnProgress& progress = {});
    /// The recent and the saved games, each once.
    static Collection of_player(const storage::Folders& folders, const records::OnProgress& progress = {});

    const std::string& name() const { return name_; }
    std::size_t size() const { return listing_.games.size(); }
    const records::ListedGame& game(std::size_t number) const { return listing_.games.at(number); }
    /// That game as its file holds it now. Throws Error.
    records::Document document(std::size_t number) const;
    /// Whether its file has been written since.
    bool is_outdated() const {
        return !listing_.source.file.empty() && os::time_of(listing_.source.file) != time_;
    }
    /// Such as "D4 Kagetsu"; empty if it has none.
    std::string opening_of(std::size_t number) const;
    /// Where most of the games begin.
    Game usual_start() const;
    const std::optional<records::AssumedEncoding>& assumed() const { return listing_.source.encoding; }

    /// The games that have every word in their names, event, date, rule or opening.
    std::vector<std::size_t> search(std::string_view words) const;
    Exploration explore(const Game& game) const { return index_.explore(game); }

  private:
    std::string name_;
    records::Listing listing_;
    std::vector<std::string> searched_;
    PositionIndex index_;
    std::string encoding_;  ///< The chosen one, if any.
    std::filesystem::file_time_type time_;
};

/// Where a game's main line meets a position.
struct Meeting {
    records::GameTree::Node node = records::GameTree::kRoot;
    /// Makes the game look like the position.
    Symmetry turn{};
};

/// At the start, if it never does.
Meeting meeting_of(const records::Record& record, const Game& position);

}  // namespace gomoku::study
