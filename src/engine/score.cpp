#include "gomoku/engine/score.hpp"

#include <algorithm>
#include <cmath>

namespace gomoku::engine {

double win_chance(Score score) {
    if (is_decided(score)) return is_win(score) ? 1 : 0;
    constexpr double kFittedScale = 220;  // From `gomoku-lab calibrate`.
    return 1 / (1 + std::exp(-score / kFittedScale));
}

Chances chances_of(Score score, Score drawishness) {
    const double share = win_chance(score);
    const double draw =
        2 * std::min(share, 1 - share) / (1 + std::exp(-drawishness / double{kScorePerLogit}));
    return {share - draw / 2, draw, 1 - share - draw / 2};
}

}  // namespace gomoku::engine
