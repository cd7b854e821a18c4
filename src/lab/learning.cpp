#include "gomoku/lab/learning.hpp"

#include <fmt/format.h>

#include "gomoku/lab/match.hpp"
#include "gomoku/os/files.hpp"

namespace gomoku::lab {

namespace fs = std::filesystem;
using engine::Network;

Network train_on(const std::vector<fs::path>& files, const fs::path& checkpoint, const TrainingPlan& plan,
                 std::ostream& log) {
    Random random(plan.seed);
    Model model(random);
    if (os::is_present(checkpoint)) model.restore(os::read_file(checkpoint));
    std::vector<TrainingGame> games;
    for (const fs::path& file : files) {
        for (TrainingGame& game : read_games(file)) games.push_back(std::move(game));
    }
    train(model, games, plan, log);
    os::write_file(checkpoint, model.checkpoint());
    return model.quantised();
}

void learn(const LearningPlan& plan, std::ostream& log) {
    os::make_folder(plan.folder);
    const fs::path best_file = plan.folder / "network.bin";
    if (Random random(1); !os::is_present(best_file))
        os::write_file(best_file, Model(random).quantised().to_bytes());
    std::vector<fs::path> files;
    for (int generation = 1; generation <= plan.generations; ++generation) {
        files.push_back(plan.folder / fmt::format("games-{}.txt", generation));
        if (std::ssize(files) > plan.window) files.erase(files.begin());
        const fs::path gate_file = plan.folder / fmt::format("gate-{}.txt", generation);
        if (os::is_present(gate_file)) continue;

        log << "generation " << generation << std::endl;
        const auto best = std::make_shared<const Network>(Network::from_bytes(os::read_file(best_file)));
        SelfPlayPlan games = plan.self_play;
        TrainingPlan training = plan.training;
        games.seed = training.seed = static_cast<std::uint64_t>(generation);
        self_play(*best, games, files.back(), log);
        const auto next =
            std::make_shared<const Network>(train_on(files, plan.folder / "checkpoint", training, log));
        const MatchPlan gate{.games = plan.gate_games,
                             .at_once = games.threads,
                             .opening = {.nodes = games.nodes},
                             .seed = games.seed};
        const Results results = play_match(
            {search_player(next, {}, games.nodes), search_player(best, {}, games.nodes)}, gate, log);
        if (results.score() >= 0.5) os::write_file(best_file, next->to_bytes());
        os::write_file(gate_file, results.summary() + '\n');
    }
}

}  // namespace gomoku::lab
