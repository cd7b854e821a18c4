#pragma once

#include <ostream>
#include <vector>

#include "gomoku/lab/model.hpp"
#include "gomoku/lab/self_play.hpp"

namespace gomoku::lab {

struct TrainingPlan {
    int epochs = 2;
    float rate = 0.002F;
    std::uint64_t seed = 1;
};

/// Fits `model` to the games, and returns its loss on the one game in forty that it is never shown.
Loss train(Model& model, const std::vector<TrainingGame>& games, const TrainingPlan& plan, std::ostream& log);

/// The scale in `1 / (1 + exp(-score / scale))` that best predicts the games' results from their scores.
int fit_win_chance_scale(const std::vector<TrainingGame>& games);

}  // namespace gomoku::lab
