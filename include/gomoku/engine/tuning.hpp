#pragma once

namespace gomoku::engine {

/// The search's adjustable numbers. Depths are in sixteenths of a ply, margins in score and gaps in move
/// rating. Each worth is what switching it off loses, give or take 45; docs/engine.md has the method.
struct Tuning {
    // What a move costs in depth. Cheap forced replies are worth 61 Elo.
    int forced_cost = 2;
    int defence_cost = 11;
    int unknown_cost = 8;  ///< Extra where the table has no move to offer.

    // Reverse futility: a position far above beta is not searched. 28 Elo.
    int futility_base = 20;
    int futility_slope = 55;
    int futility_threatened = 60;

    // Razoring: one far below alpha gets only the search for fours. 12 Elo.
    int razor_base = 120;
    int razor_slope = 110;

    // Pruning by move count and by rating. 330 Elo.
    int count_base = 40;  ///< In sixteenths of a move.
    int count_slope = 22;
    int gap_base = 130;
    int gap_slope = 32;

    // Late move reductions. 40 Elo.
    int reduce_late = 36;
    int reduce_gap = 28;
    int reduce_cut = 10;
    int reduce_pv = 12;
    int reduce_threat = 6;

    // Singular extension. -16 Elo, within the noise; searches that short hardly reach its depth.
    int singular_depth = 96;
    int singular_margin = 8;
    int singular_bonus = 16;

    // Move order. 61 Elo.
    int history_weight = 64;
    int killer_bonus = 48;

    int aspiration = 36;
};

}  // namespace gomoku::engine
