#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "gomoku/records/listed_game.hpp"

namespace gomoku::study {

struct Tally {
    std::size_t games = 0;
    PerColour<std::size_t> wins{};
    std::size_t draws = 0;

    friend bool operator==(const Tally&, const Tally&) = default;
};

struct Continuation {
    Point point;
    Tally tally;
};

/// What some games say about one position.
struct Exploration {
    Tally total{};
    /// The commonest first. Moves that mirror each other count as one.
    std::vector<Continuation> moves{};
    /// The places in the list of those that reached it, in order.
    std::vector<std::size_t> games{};
    /// These are in none of the above.
    std::size_t under_other_rules = 0;
};

/// Finds the games that reached a position, in any order of moves and however turned.
class PositionIndex {
  public:
    PositionIndex() = default;
    /// Leaves out games from a set-up position.
    PositionIndex(std::span<const records::ListedGame> games, const records::OnProgress& progress);

    /// `counted` says for each game whether it counts, unless it is empty.
    Exploration explore(const Game& game, const std::vector<bool>& counted) const;

  private:
    enum class Result : std::uint8_t { BlackWon, WhiteWon, Drawn, Unknown };

    /// One position of one game, with all that a look-up counts.
    struct Entry {
        std::uint64_t hash;
        std::uint32_t game;
        std::uint16_t next;  ///< In the normal form.
        Rule rule;
        Result result;
    };

    void add(const records::ListedGame& game, std::uint32_t number);

    std::vector<Entry> entries_;  ///< By hash, then by game.

  public:
    /// For keeping it on disk.
    std::vector<Entry>& entries() { return entries_; }
};

}  // namespace gomoku::study
