#pragma once

namespace gomoku::engine {

/// The search's adjustable numbers. Depths are in sixteenths of a ply, margins in score and gaps in
/// policy. A slope is what each ply of depth adds to its base. `fall_` and `rise_` are in 64ths of those
/// fields of the Estimate. docs/engine.md says how to measure each heuristic.
struct Tuning {
    /// No number may be negative or above this, which is enough to switch a margin off.
    static constexpr int kLargest = 2000;

    // What a move costs in depth.
    int move_cost = 10;
    int defence_cost = 3;
    int breadth_cost = 10;
    int sharp_discount = 12;
    int no_table_move_cost = 8;  ///< Internal iterative reduction.

    // Reverse futility: a position far above beta is not searched.
    int futility_slope = 9;
    int fall_slope = 15;
    int futility_threatened = 112;

    // Razoring: one far below alpha gets only the VCF search.
    int razor_base = 76;
    int razor_slope = 78;
    int rise_base = 39;
    int rise_slope = 23;

    // Move count and policy pruning.
    int count_base = 37;  ///< In sixteenths of a move.
    int count_slope = 24;
    int gap_base = 106;
    int gap_slope = 41;
    int root_gap_base = 150;
    int root_gap_slope = 30;

    // Late move reductions.
    int reduce_late = 20;
    int reduce_gap = 44;
    int reduce_cut = 3;
    int reduce_pv = 19;
    int reduce_threat = 6;

    // Move order.
    int history_weight = 96;
    int continuation_weight = 60;
    int killer_bonus = 70;
    int counter_bonus = 36;

    int correction_rate = 48;
    int aspiration = 22;
};

}  // namespace gomoku::engine
