#pragma once

#include <ostream>

#include "gomoku/lab/match.hpp"

namespace gomoku::lab {

/// Fits the search's numbers by simultaneous perturbation (SPSA): each pair of games pits two opposite
/// random changes against each other, and the numbers move towards the winner. Prints them as it goes.
engine::Tuning tune(const MatchPlan& plan, std::uint64_t nodes, std::ostream& log);

}  // namespace gomoku::lab
