#include "gomoku/engine/score.hpp"

#include <cmath>

namespace gomoku::engine {

double win_chance(Score score) {
    if (is_decided(score)) return is_win(score) ? 1 : 0;
    constexpr double kFittedScale = 270;  // From `gomoku-lab calibrate`.
    return 1 / (1 + std::exp(-score / kFittedScale));
}

}  // namespace gomoku::engine
