#pragma once

#include <chrono>
#include <optional>
#include <stop_token>
#include <vector>

#include "gomoku/rules/game.hpp"

namespace gomoku::engine {

enum class Verdict : std::uint8_t { Win, None, Unknown };

struct Solution {
    Verdict verdict = Verdict::Unknown;
    /// For a win, both sides' moves through the five, with the longest defence that the proof holds.
    std::vector<Point> line{};

    bool wins() const { return verdict == Verdict::Win; }
};

/// When a solver gives up.
struct SolverLimits {
    std::optional<std::chrono::milliseconds> time{};
    std::optional<std::uint64_t> nodes{};
    std::stop_token stop{};
};

/// Whether the side to move has a VCF (victory by continuous fours), and the shortest that the limits allow.
Solution solve_vcf(const Game& game, const SolverLimits& limits);

/// Whether `attacker`, who need not be the side to move, has a VCT (victory by continuous threats): fours,
/// threes, and moves that threaten a win by fours or by a double three. Every defence is tried, so a win is a
/// proof.
Solution solve_vct(const Game& game, Colour attacker, const SolverLimits& limits);

}  // namespace gomoku::engine
