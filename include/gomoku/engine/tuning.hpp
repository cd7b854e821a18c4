#pragma once

namespace gomoku::engine {

/// The search's adjustable numbers. Depths are in sixteenths of a ply, margins in score and gaps in
/// policy. Each worth is what switching it off loses, give or take 45; docs/engine.md has the method.
struct Tuning {
    // Single-reply and threat extensions, as what the move costs in depth. 76 Elo.
    int forced_cost = 1;
    int defence_cost = 3;
    int no_table_move_cost = 8;  ///< Internal iterative reduction.

    // Reverse futility: a position far above beta is not searched. 35 Elo.
    int futility_base = 1;
    int futility_slope = 10;
    int futility_threatened = 112;

    // Razoring: one far below alpha gets only the VCF search. -9 Elo, within the noise.
    int razor_base = 76;
    int razor_slope = 74;

    // Move count and policy pruning. 372 Elo.
    int count_base = 37;  ///< In sixteenths of a move.
    int count_slope = 26;
    int gap_base = 106;
    int gap_slope = 42;
    int root_gap_base = 150;
    int root_gap_slope = 32;

    // Late move reductions. 76 Elo.
    int reduce_late = 10;
    int reduce_gap = 44;
    int reduce_cut = 3;
    int reduce_pv = 19;
    int reduce_threat = 6;

    // Singular extension. 11 Elo, within the noise; measured at 19 ms a move, since it needs deep searches.
    int singular_depth = 108;
    int singular_margin = 3;
    int singular_bonus = 18;

    // Move order. 30 Elo.
    int history_weight = 96;
    int killer_bonus = 78;

    int aspiration = 22;
    int fall_base = 1;
    int fall_slope = 16;
    int rise_base = 39;
    int rise_slope = 21;
    int sharp_discount = 12;
    int move_cost = 10;
    int breadth_cost = 10;
};

}  // namespace gomoku::engine
