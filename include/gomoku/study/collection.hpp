#pragma once

#include <filesystem>
#include <string>
#include <vector>

#include "gomoku/records/reading.hpp"
#include "gomoku/rules/symmetry.hpp"
#include "gomoku/storage/folders.hpp"
#include "gomoku/study/game_filter.hpp"
#include "gomoku/study/position_index.hpp"

namespace gomoku::study {

/// Many games, to be searched by their words or by position. It takes a while to make, and never changes.
class Collection {
  public:
    /// Of `to_bytes`, which differs between systems too.
    static constexpr int kLayout = 100 + sizeof(std::size_t);

    struct Person {
        std::string name;
        std::string searched;
        std::size_t games = 0;
    };

    Collection(std::string name, records::Listing listing, const records::OnProgress& progress = {});

    /// Throws Error.
    static Collection of_file(const std::filesystem::path& file, const std::string& encoding = {},
                              const records::OnProgress& progress = {});
    /// The recent and the saved games that were played here, each once.
    static Collection of_player(const storage::Folders& folders, const records::OnProgress& progress = {});
    /// These two are for an index on disk. The second throws Error.
    std::string to_bytes();
    static Collection from_bytes(std::string_view bytes, const std::filesystem::path& file,
                                 const std::string& encoding);

    const std::filesystem::path& file() const { return listing_.source.file; }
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

    Selection select(const GameFilter& filter) const;
    /// Those with every word in their names, the busiest first.
    std::vector<Person> players(std::string_view words) const;
    Exploration explore(const Game& game, const Selection& selection = {}) const {
        return index_.explore(game, selection.has);
    }

  private:
    /// What a filter looks at.
    struct Summary {
        PerColour<std::uint32_t> players;
        std::uint32_t event;
        std::int16_t year;
        Rule rule;
        Opening opening;
        /// From 1; 0 for none.
        std::uint32_t named_opening;
    };

    void summarise(const records::OnProgress& progress);
    std::vector<std::size_t> players_with(std::string_view words) const;
    template <class Archive>
    void transfer(Archive& archive);

    std::string name_;
    records::Listing listing_;
    std::vector<Person> players_;
    /// Each with its date, folded.
    std::vector<std::string> events_;
    std::vector<Summary> summaries_;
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
