#pragma once

#include <ostream>

#include "gomoku/lab/match.hpp"

namespace gomoku::lab {

struct OpeningTrial {
    Opening opening = Opening::Swap2;
    int level = 10;
    /// The second player makes every action of the opening at random.
    bool against_random = false;
};

/// Plays whole games under an opening rule, with one level on both sides and in both roles. Reports the first
/// player's score, Black's, and how many different openings there were.
void try_opening(const OpeningTrial& trial, const MatchPlan& plan, std::ostream& log);

}  // namespace gomoku::lab
