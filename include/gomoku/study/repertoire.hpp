#pragma once

#include <map>
#include <unordered_map>

#include "gomoku/coach/progress.hpp"
#include "gomoku/study/position_notes.hpp"

namespace gomoku::study {

/// The positions of a study that can be reached from one of its nodes, each once.
class Repertoire {
  public:
    /// The nearest to the start.
    static constexpr std::size_t kMostPositions = 20'000;

    struct Step {
        /// In the normal form of its position.
        Move move;
        std::size_t to;
        /// Under which progress is kept, if it is a move for the player to learn.
        std::string card{};
    };

    struct Position {
        records::GameTree::Node node;
        std::vector<Step> steps{};
    };

    /// With a `player`, their moves that are marked as bad lead nowhere.
    Repertoire(const Editor& editor, records::GameTree::Node start, std::optional<Colour> player);

    /// The start is the first.
    const std::vector<Position>& positions() const { return positions_; }
    std::optional<std::size_t> place_of(const PositionKey& key) const;
    std::set<std::string> cards() const;
    bool is_whole() const { return is_whole_; }

  private:
    std::vector<Position> positions_;
    std::unordered_map<std::uint64_t, std::size_t> places_;
    bool is_whole_ = true;
};

/// Notes which drilled moves are in the study that progress calls `name`, and which no longer are.
void claim_cards(coach::Progress& progress, const Editor& editor, const std::string& name);

/// The root, unless all that is due lies after stones that were set up.
records::GameTree::Node start_with_due_cards(const coach::Progress& progress, const Editor& editor,
                                             Colour player, coach::Day today);

/// How many drilled moves of that study are due, for each side.
PerColour<std::size_t> due_cards(const coach::Progress& progress, const std::string& name, coach::Day today);

/// Where a game last stood in a study.
struct Departure {
    /// How many of its moves led there.
    std::size_t moves = 0;
    /// With the way from the game's points to that node's.
    Twin last{};
    /// The study has no move there, so nobody chose to leave it.
    bool is_at_its_end = false;
};

/// Nothing if the game never came into the study.
std::optional<Departure> departure_of(const Editor& editor, const Game& game);

}  // namespace gomoku::study
