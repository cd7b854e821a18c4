#pragma once

#include "gomoku/analysis/knowledge.hpp"

namespace gomoku::analysis {

/// Runs the prover with `knowledge` as its memory, in place of any in `settings`. No other thread uses that
/// while `settings.progress` is called.
std::optional<engine::Proved> prove_with(Knowledge& knowledge, const Game& game,
                                         engine::ProverSettings settings);

/// Learns what the shipped strategy says of the position and of its moves.
void learn_strategy(Knowledge& knowledge, const Game& game);

/// Positions whose proofs together prove `game`, so that each can be a job for another machine: those after
/// each defence to the most promising attack that is not refuted at once.
std::vector<Game> open_positions(Knowledge& knowledge, const Game& game);

/// Settles the position, also through the attack that is planned in it.
void settle_plan(Knowledge& knowledge, const Game& game);

}  // namespace gomoku::analysis
