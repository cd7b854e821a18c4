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

    struct Example {
        float win_chance = -1;   ///< -1 where the clip has ended.
        float logit = 0;         ///< What the search found.
        std::int16_t best = -1;  ///< One of the points; -1 if there is no move to learn.
        std::uint8_t mover = 0;
        std::uint8_t context = 0;
    };

    std::array<engine::LineCodes, kPoints> line_codes{};
    std::array<std::uint16_t, kPoints> present{};    ///< A bit for each position that has the point.
    std::array<std::uint16_t, kPoints> candidate{};  ///< And for each in which it is a sensible move.
    std::array<Example, kPositions> examples{};
};

/// The mover's win chance to learn at each turn: a fading average of the scores that follow and the result,
/// which is TD(lambda). It stops where a move other than the best was played.
std::vector<float> value_targets(const TrainingGame& game);

std::vector<Clip> clips_of(const TrainingGame& game);

/// Stores the clips as they lie in memory. Throws Error.
void write_clips(const std::vector<TrainingGame>& games, const std::filesystem::path& file);

/// For each example in the game's clips, a line with `network`'s Estimate and the policy of the best move.
void print_evaluations(const TrainingGame& game, const engine::Network& network, std::ostream& out);

/// The scale in `1 / (1 + exp(-score / scale))` that best predicts the games' results from their scores.
int fit_win_chance_scale(const std::vector<TrainingGame>& games);

}  // namespace gomoku::lab
