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
struct Effort {
    std::optional<std::chrono::milliseconds> time{};
    std::optional<std::uint64_t> nodes{};
    std::stop_token stop{};
};

/// Whether the side to move wins by continuous fours, and the shortest such win that the effort allows.
Solution solve_fours(const Game& game, const Effort& effort);

/// Whether `attacker`, who need not be the side to move, wins by a series of threats: fours, threes, and
/// moves that threaten a win by fours or by a double three. Every defence is tried, so a win is a proof.
Solution solve_threats(const Game& game, Colour attacker, const Effort& effort);

}  // namespace gomoku::engine
