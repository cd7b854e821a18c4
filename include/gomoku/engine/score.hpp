#pragma once

#include <cstdint>

namespace gomoku::engine {

/// A position's worth to the side to move. Beyond kDecided it is a five that many plies short of kFiveScore.
using Score = int;

inline constexpr Score kFiveScore = 30000;
inline constexpr Score kDecided = 29000;
inline constexpr Score kInfinite = 30001;
inline constexpr Score kLargestEstimate = 4000;

/// The score for one unit of the network's output, which is the logarithm of the odds of winning.
inline constexpr int kScorePerLogit = 200;

constexpr Score win_in(int plies) {
    return kFiveScore - plies;
}
constexpr Score loss_in(int plies) {
    return plies - kFiveScore;
}
constexpr bool is_win(Score score) {
    return score > kDecided;
}
constexpr bool is_loss(Score score) {
    return score < -kDecided;
}
constexpr bool is_decided(Score score) {
    return is_win(score) || is_loss(score);
}
constexpr int plies_to_five(Score score) {
    return kFiveScore - (score < 0 ? -score : score);
}

/// How scores become chances. These numbers are from `gomoku-lab calibrate`.
struct Calibration {
    Score scale = 240;
    /// The network learns from quick games, and careful ones are drawn more often.
    Score draw_shift = 220;
};

/// The share of the points, from 0 to 1, that the side with this score takes in self-play.
double win_chance(Score score, const Calibration& calibration = {});

/// How likely each result is, for the side with the score.
struct Chances {
    double win;
    double draw;
    double loss;
};

/// The score settles the share of the points, and so the most draws that there can be. `drawishness` is the
/// logarithm of the odds, on the same scale, for how many of those there are.
Chances chances_of(Score score, Score drawishness, const Calibration& calibration = {});

}  // namespace gomoku::engine
