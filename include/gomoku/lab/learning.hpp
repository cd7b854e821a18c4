#pragma once

#include <filesystem>
#include <ostream>

#include "gomoku/lab/training.hpp"

namespace gomoku::lab {

struct LearningPlan {
    std::filesystem::path folder = "training";
    int generations = 30;
    SelfPlayPlan self_play{.games = 5'000, .nodes = 3'000};
    TrainingPlan training{.epochs = 1};
    /// How many generations' games each training sees.
    int window = 12;
    int gate_games = 200;
};

/// From nothing to weights. Each generation plays games with the best network so far, trains on the latest
/// games, and keeps the new network unless it loses a match. Run again, it resumes. The result is
/// `network.bin` in the folder.
void learn(const LearningPlan& plan, std::ostream& log);

/// Trains the model in `checkpoint`, or a new one, on the games in `files`; stores it and returns its
/// network.
engine::Network train_on(const std::vector<std::filesystem::path>& files,
                         const std::filesystem::path& checkpoint, const TrainingPlan& plan,
                         std::ostream& log);

}  // namespace gomoku::lab
