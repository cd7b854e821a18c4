#pragma once

#include <string_view>
#include <vector>

#include "gomoku/records/record.hpp"
#include "gomoku/rules/match.hpp"

namespace gomoku::records {

// A record's moves and decisions under an opening rule.

/// The private property that names the opening rule, known to us or not, where RU does not.
inline constexpr std::string_view kOpeningProperty = "XP";

/// The private property with the number of first moves that a tournament prescribed.
inline constexpr std::string_view kPrescribedProperty = "XF";

/// Whether it can be played from the record's start.
bool allows_opening(const Record& record, Opening opening);

/// The one that the record names and allows.
Opening stated_opening(const Record& record);

/// The same, but only if the main line keeps to it and has all its decisions.
Opening followed_opening(const Record& record);

/// How many of the main line's stones were prescribed, or placed under `opening` as far as its decisions
/// tell.
std::size_t opening_stones(const Record& record, Opening opening);

struct Replay {
    Match match;
    GameTree::Node reached;
};

/// Plays the line to `node` with its decisions, up to any that has not been made. The last move's last few
/// may be `undone`.
Replay replay(const Record& record, Opening opening, GameTree::Node node, std::size_t undone = 0);

/// The way to `node` as a game of its own, with its rule, its players and its decisions.
Record line_as_game(const Record& record, Opening opening, GameTree::Node node);

/// What a player did when an opening rule let them choose.
enum class Swap : char { No = '-', Yes = 'R', Deferred = '>' };

/// Gives the main line the decisions of its stated opening, from a letter of Swap for each choice and all the
/// `offers`. The decisions end where these are silent or break the rule. Returns whether all found their
/// place.
bool add_decisions(Record& record, std::string_view swaps, const std::vector<Point>& offers);

}  // namespace gomoku::records
