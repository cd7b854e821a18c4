#include "gomoku/engine/score.hpp"

#include <algorithm>
#include <cmath>

namespace gomoku::engine {

double win_chance(Score score) {
    if (is_decided(score)) return is_win(score) ? 1 : 0;
    constexpr double kFittedScale = 240;  // From `gomoku-lab calibrate`.
    return 1 / (1 + std::exp(-score / kFittedScale));
}

Chances chances_of(Score score, Score drawishness) {
    // The network learns from quick games, and careful ones are drawn more often. From `gomoku-lab
    // calibrate`.
    constexpr int kFittedDrawShift = 220;
    const double share = win_chance(score);
    const double draw = 2 * std::min(share, 1 - share) /
                        (1 + std::exp(-(drawishness + kFittedDrawShift) / double{kScorePerLogit}));
    return {share - draw / 2, draw, 1 - share - draw / 2};
}

}  // namespace gomoku::engine
