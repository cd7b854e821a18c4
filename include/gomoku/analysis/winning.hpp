#pragma once

#include "gomoku/analysis/questions.hpp"

namespace gomoku::analysis {

// Attempts to prove one position. What they prove goes into the inquiry's knowledge.

/// The solver's, for the quickest win that it can find within the limits. The stop token is the inquiry's.
engine::Verdict try_threats(const Inquiry& inquiry, const Game& game, Colour attacker,
                            engine::SolverLimits limits);

/// The prover's, for either side.
void try_quiet_moves(const Inquiry& inquiry, const Game& game, Milliseconds time);

/// Whether a short search rates the position as all but won.
bool looks_won(const Inquiry& inquiry, const Game& game, Colour attacker);

/// Finds the move of a win that is known without one.
void find_winning_move(const Inquiry& inquiry, Milliseconds time);

}  // namespace gomoku::analysis
