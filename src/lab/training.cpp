#include "gomoku/lab/training.hpp"

#include <algorithm>
#include <cmath>
#include <map>
#include <numbers>

#include <fmt/format.h>

#include "gomoku/engine/moves.hpp"
#include "gomoku/engine/score.hpp"

namespace gomoku::lab {

namespace {

constexpr std::size_t kBatch = 512;
constexpr float kScoreShare = 0.75F;  // The rest of the target is the game's result.

struct Sample {
    std::uint32_t game;
    std::uint32_t turn;
};

float result_for_mover(const TrainingGame& game, std::size_t turn) {
    return 0.5F + 0.5F * static_cast<float>(turn % 2 == 0 ? game.black_result : -game.black_result);
}

float logistic(float x) {
    return 1 / (1 + std::exp(-x));
}

class Teacher {
  public:
    Teacher(Model& model, const std::vector<TrainingGame>& games) : model_(model), games_(games) {}

    void present(Sample sample, bool learn, Loss& loss) {
        const TrainingGame& game = games_[sample.game];
        position_ = empty_position(game);
        for (std::size_t turn = 0; turn < sample.turn; ++turn) position_.play(game.turns[turn].played);
        const Turn& turn = game.turns[sample.turn];
        TrainingTarget target;
        target.best = turn.best;
        target.win_chance = kScoreShare * logistic(static_cast<float>(turn.score) / engine::kScorePerLogit) +
                            (1 - kScoreShare) * result_for_mover(game, sample.turn);
        // The longest way to lose is no example to follow.
        if (!engine::is_loss(turn.score)) engine::sensible_moves(position_, target.moves);
        if (std::find(target.moves.begin(), target.moves.end(), turn.best) == target.moves.end())
            target.moves.resize(0);
        model_.accumulate(position_, target, learn, loss);
    }

  private:
    const engine::Position& empty_position(const TrainingGame& game) {
        return empty_.try_emplace({game.rule, game.size}, Board(game.size), game.rule, Colour::Black)
            .first->second;
    }

    Model& model_;
    const std::vector<TrainingGame>& games_;
    std::map<std::pair<Rule, int>, engine::Position> empty_;
    engine::Position position_{Game()};
};

std::string describe(const Loss& loss) {
    return fmt::format("value {:.5f}, policy {:.3f}", loss.value / loss.values, loss.policy / loss.policies);
}

}  // namespace

Loss train(Model& model, const std::vector<TrainingGame>& games, const TrainingPlan& plan,
           std::ostream& log) {
    std::vector<Sample> shown;
    std::vector<Sample> held_back;
    for (std::uint32_t game = 0; game < games.size(); ++game) {
        for (std::uint32_t turn = 0; turn < games[game].turns.size(); ++turn) {
            if (games[game].turns[turn].best != engine::kNoCell)
                (game % 40 == 0 ? held_back : shown).push_back({game, turn});
        }
    }
    Random random(plan.seed);
    Teacher teacher(model, games);
    const auto total = static_cast<float>(shown.size()) * static_cast<float>(plan.epochs);
    std::size_t seen = 0;
    Loss test;
    for (int epoch = 1; epoch <= plan.epochs; ++epoch) {
        random.shuffle(shown);
        Loss loss;
        for (const Sample sample : shown) {
            teacher.present(sample, true, loss);
            if (++seen % kBatch != 0) continue;
            const float done = static_cast<float>(seen) / total;
            model.step(plan.rate * std::min(done * 30, 1.01F - done));  // Warm up, then fade out.
        }
        test = {};
        for (const Sample sample : held_back) teacher.present(sample, false, test);
        log << fmt::format("epoch {} on {} positions: {}; held back: {}\n", epoch, shown.size(),
                           describe(loss), describe(test))
            << std::flush;
    }
    return test;
}

int fit_win_chance_scale(const std::vector<TrainingGame>& games) {
    std::map<double, int> scale_by_error;
    for (int scale = 50; scale <= 500; scale += 5) {
        double error = 0;
        for (const TrainingGame& game : games) {
            for (std::size_t turn = 0; turn < game.turns.size(); ++turn) {
                const float miss =
                    logistic(static_cast<float>(game.turns[turn].score) / static_cast<float>(scale)) -
                    result_for_mover(game, turn);
                if (game.turns[turn].best != engine::kNoCell) error += miss * miss;
            }
        }
        scale_by_error[error] = scale;
    }
    return scale_by_error.begin()->second;
}

}  // namespace gomoku::lab
