#include "gomoku/engine/score.hpp"

#include <algorithm>
#include <cmath>

namespace gomoku::engine {

double win_chance(Score score, const Calibration& calibration) {
    if (is_decided(score)) return is_win(score) ? 1 : 0;
    return 1 / (1 + std::exp(-score / static_cast<double>(calibration.scale)));
}

Chances chances_of(Score score, Score drawishness, const Calibration& calibration) {
    const double share = win_chance(score, calibration);
    const double draw = 2 * std::min(share, 1 - share) /
                        (1 + std::exp(-(drawishness + calibration.draw_shift) / double{kScorePerLogit}));
    return {share - draw / 2, draw, 1 - share - draw / 2};
}

}  // namespace gomoku::engine
