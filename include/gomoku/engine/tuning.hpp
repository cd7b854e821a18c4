#pragma once

namespace gomoku::engine {

/// The search's adjustable numbers. Depths are in sixteenths of a ply, margins in score and gaps in
/// policy. Each worth is what switching it off loses, give or take 45; docs/engine.md has the method.
struct Tuning {
    // Single-reply and threat extensions, as what the move costs in depth. 76 Elo.
    int forced_cost = 1;
    int defence_cost = 5;
    int no_table_move_cost = 4;  ///< Internal iterative reduction.

    // Reverse futility: a position far above beta is not searched. 35 Elo.
    int futility_base = 1;
    int futility_slope = 18;
    int futility_threatened = 50;

    // Razoring: one far below alpha gets only the VCF search. -9 Elo, within the noise.
    int razor_base = 38;
    int razor_slope = 64;

    // Move count and policy pruning. 372 Elo.
    int count_base = 32;  ///< In sixteenths of a move.
    int count_slope = 28;
    int gap_base = 114;
    int gap_slope = 38;
    int root_gap_base = 140;
    int root_gap_slope = 20;

    // Late move reductions. 76 Elo.
    int reduce_late = 21;
    int reduce_gap = 45;
    int reduce_cut = 13;
    int reduce_pv = 11;
    int reduce_threat = 12;

    // Singular extension. 11 Elo, within the noise; measured at 19 ms a move, since it needs deep searches.
    int singular_depth = 95;
    int singular_margin = 7;
    int singular_bonus = 16;

    // Move order. 30 Elo.
    int history_weight = 89;
    int killer_bonus = 92;

    int aspiration = 39;
    int fall_base = 12;
    int fall_slope = 10;
    int rise_base = 24;
    int rise_slope = 20;
    int sharp_discount = 8;
    int move_cost = 10;
    int breadth_cost = 10;
};

}  // namespace gomoku::engine
