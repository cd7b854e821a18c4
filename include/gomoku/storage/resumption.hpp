#pragma once

#include <string>

#include "gomoku/records/sgf.hpp"
#include "gomoku/rules/options.hpp"

namespace gomoku::storage {

/// What a game needs beyond its record to go on where it stood. In SGF it is the XS property.
struct Resumption {
    static constexpr int kVersion = records::kResumptionVersion;

    /// Eight hexadecimal digits, by which a named save finds its game in Recent.
    std::string id;
    Options options{};
    Clock clock{};
    /// False once the player has taken a move back or had help.
    bool rated = true;
    /// Whether the moves after the main line's end were merely undone, so that a new move may replace them.
    bool replace_undone = false;
    /// How many of the decisions after the last move were undone. They stay in the tree, for Redo.
    std::size_t undone_decisions = 0;
    /// Its moves came from a file, a link or the clipboard, so it is not one of the player's own games.
    bool is_imported = false;

    /// For a game that has not begun.
    static Resumption fresh(const Options& options);

    friend bool operator==(const Resumption&, const Resumption&) = default;
};

/// Takes the XS property out of `record`. If there is none that can be read, the game is unrated, `level`
/// plays the computer's side, and a note says what was wrong.
Resumption take_resumption(records::Record& record, int level, records::Notes& notes);

/// The opening rule that a record was played under, here or elsewhere.
Opening opening_of(const records::Record& record);

/// The game as far as `node`, for someone else: with its opening, seats and levels, but no id, clocks or
/// rating.
records::Record shared_game(const records::Record& record, records::GameTree::Node node);

/// For a record that is edited outside its game.
void unrate(records::Record& record);

void put_resumption(const Resumption& resumption, records::Record& record);

}  // namespace gomoku::storage
