#pragma once

#include <string>
#include <vector>

#include "gomoku/engine/network.hpp"
#include "gomoku/engine/position.hpp"
#include "gomoku/lab/features.hpp"
#include "gomoku/rules/random.hpp"

namespace gomoku::lab {

/// What one position should teach.
struct TrainingTarget {
    float win_chance = 0;
    engine::Cell best = engine::kNoCell;
    /// The moves among which `best` was chosen; empty to teach the value alone.
    engine::Cells moves;
};

struct Loss {
    double value = 0;
    double policy = 0;
    int values = 0;
    int policies = 0;
};

/// The network in floating point, with its gradients and the Adam optimiser's state.
class Model {
  public:
    explicit Model(Random& random);

    /// Adds the position's errors to `loss` and, if `learn`, to the gradients.
    void accumulate(const engine::Position& position, const TrainingTarget& target, bool learn, Loss& loss);
    /// Applies and clears the gradients.
    void step(float rate);

    engine::Network quantised() const;

    /// The weights in this machine's own byte order, for resuming.
    std::string checkpoint() const;
    void restore(std::string_view checkpoint);

  private:
    struct Layer {
        Layer(std::size_t size, float spread, Random& random);
        void step(float rate, float low, float high);

        std::vector<float> weights;
        std::vector<float> gradients;
        std::vector<float> means;
        std::vector<float> squares;
    };

    struct alignas(64) Vector {
        std::array<float, engine::kChannels> channels{};
    };

    struct Pass;

    template <class AnyModel>
    static auto layers(AnyModel& model) {
        return std::array{&model.embedding_,   &model.threshold_, &model.hidden_,
                          &model.hidden_bias_, &model.output_,    &model.output_bias_};
    }

    void add_up_features();
    void forward(const engine::Position& position, Pass& pass) const;
    void backward(const engine::Position& position, Pass& pass);

    Features features_;
    Layer embedding_;
    Layer threshold_;  ///< In every line code, and never positive, so that a point far from all stones adds
                       ///< nothing.
    Layer hidden_;
    Layer hidden_bias_;
    Layer output_;  ///< The policy's weights, then the value.
    Layer output_bias_;
    std::vector<Vector> slots_;
    std::vector<Vector> slot_gradients_;
};

}  // namespace gomoku::lab
