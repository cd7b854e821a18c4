#pragma once

#include <array>
#include <ostream>
#include <vector>

#include "gomoku/engine/position.hpp"
#include "gomoku/lab/self_play.hpp"

namespace gomoku::lab {

/// A few successive positions of a game, as trainer/examples.py reads them. A move changes few points, so
/// the positions share one list of points, which makes training several times faster.
struct Clip {
    static constexpr std::size_t kPoints = engine::kMostPoints;
    static constexpr std::size_t kPositions = 12;

    /// A free point, for as long as its line codes stay the same.
    struct Point {
        engine::LineCodes line_codes{};
        std::uint8_t row = 0;
        std::uint8_t column = 0;
        std::uint8_t first = 0;       ///< The first position that has it.
        std::uint8_t end = 0;         ///< The one after the last; 0 for a point that is not in use.
        std::uint16_t candidate = 0;  ///< A bit for each position in which it is a sensible move.
    };

    struct Example {
        float win_chance = -1;   ///< -1 where there is none to learn.
        float logit = 0;         ///< What the search found.
        std::int16_t best = -1;  ///< One of the points; -1 if there is no move to learn.
        std::uint8_t mover = 0;
        std::uint8_t context = 0;
    };

    std::array<Point, kPoints> points{};
    std::array<Example, kPositions> examples{};
    std::int16_t size = 0;
    std::int16_t is_drawn = -1;  ///< -1 for a rough game.
};

/// The mover's win chance to learn at each turn: a fading average of the scores that follow and the result,
/// which is TD(lambda). It stops where a move other than the best was played.
std::vector<float> value_targets(const TrainingGame& game);

std::vector<Clip> clips_of(const TrainingGame& game);

/// Stores the clips as they lie in memory. Throws Error.
void write_clips(const std::vector<TrainingGame>& games, const std::filesystem::path& file);

/// For each example with a win chance, a line with `network`'s Estimate, the drawishness and the policy of
/// the best move.
void print_evaluations(const TrainingGame& game, const engine::Network& network, std::ostream& out);

/// The one that best predicts the games' results from their scores and the built-in network's drawishness.
/// The games should be careful ones, or their side steps would be blamed on the scores.
engine::Calibration calibrate(const std::vector<TrainingGame>& games);

}  // namespace gomoku::lab
