#include "gomoku/lab/examples.hpp"

#include <algorithm>
#include <bit>
#include <cmath>
#include <fstream>
#include <map>
#include <optional>

#include "gomoku/base/error.hpp"
#include "gomoku/engine/evaluator.hpp"
#include "gomoku/engine/moves.hpp"
#include "gomoku/engine/vcf.hpp"

namespace gomoku::lab {

namespace {

using engine::Cell;
using engine::Position;

constexpr float kLambda = 0.75F;

float result_for_mover(const TrainingGame& game, std::size_t turn) {
    return 0.5F + 0.5F * static_cast<float>(turn % 2 == 0 ? game.black_result : -game.black_result);
}

/// Calls `visit` with the position before each turn that was searched, and the turn's number.
template <class Visit>
void visit_searched(const TrainingGame& game, Visit visit) {
    Position position(Board(game.size), game.rule, Colour::Black);
    for (std::size_t turn = 0; turn < game.turns.size(); ++turn) {
        if (game.turns[turn].best != engine::kNoCell) visit(position, turn);
        position.play(game.turns[turn].played);
    }
}

/// The free points that the network can tell from any other: those in line with a stone, and the `moves`.
engine::Cells points_that_count(const Position& position, const engine::Cells& moves) {
    static const auto has_stones = [] {
        std::vector<bool> table(engine::kLineCodeCount);
        for (engine::LineCode code = 0; code < engine::kLineCodeCount; ++code)
            table[code] = engine::colours_swapped(code) != code;
        return table;
    }();
    engine::PerCell<bool> is_move{};
    for (const Cell move : moves) is_move[move] = true;
    engine::Cells points;
    for (Cell cell = 0; cell < engine::kCellCount; ++cell) {
        if (!position.is_free(cell)) continue;
        const auto in_use = [](engine::LineCode code) { return has_stones[code]; };
        if (is_move[cell] || std::ranges::any_of(position.line_codes(cell), in_use)) points.push(cell);
    }
    return points;
}

/// The search sees that for itself, so the network need only judge the other positions.
bool has_quick_win(Position& position) {
    return engine::quick_vcf(position) != 0;
}

class ClipMaker {
  public:
    void add(Position& position, const Turn& turn, float win_chance) {
        engine::Cells moves;
        engine::sensible_moves(position, moves);
        const engine::Cells points = points_that_count(position, moves);
        const auto is_new = [&](Cell cell) {
            if (!index_[cell]) return true;
            const Clip::Point& known = clips.back().points[*index_[cell]];
            return known.end != positions_ || known.line_codes != position.line_codes(cell);
        };
        if (clips.empty() || positions_ == Clip::kPositions ||
            points_ + static_cast<std::size_t>(std::ranges::count_if(points, is_new)) > Clip::kPoints)
            start_clip();

        Clip& clip = clips.back();
        const auto bit = static_cast<std::uint16_t>(1U << positions_);
        for (const Cell cell : points) {
            if (is_new(cell)) {
                const Point point = engine::point_of(cell);
                clip.points[points_] = {position.line_codes(cell), static_cast<std::uint8_t>(point.row),
                                        static_cast<std::uint8_t>(point.column), positions_};
                index_[cell] = points_++;
            }
            clip.points[index_[cell].value()].end = static_cast<std::uint8_t>(positions_ + 1);
        }
        Clip::Example& example = clip.examples[positions_++];
        if (!has_quick_win(position)) example.win_chance = win_chance;
        example.logit = static_cast<float>(turn.score) / engine::kScorePerLogit;
        example.mover = static_cast<std::uint8_t>(position.to_move());
        example.context = static_cast<std::uint8_t>(engine::context_of(position.rule(), position.to_move()));
        for (const Cell move : moves) {
            clip.points[index_[move].value()].candidate |= bit;
            // The longest way to lose is no example to follow.
            if (move == turn.best && !engine::is_loss(turn.score))
                example.best = static_cast<std::int16_t>(index_[move].value());
        }
    }

    std::vector<Clip> clips;

  private:
    void start_clip() {
        clips.emplace_back();
        index_ = {};
        points_ = 0;
        positions_ = 0;
    }

    engine::PerCell<std::optional<std::size_t>> index_{};  ///< Of each cell's latest point in the clip.
    std::size_t points_ = 0;
    std::uint8_t positions_ = 0;
};

}  // namespace

std::vector<float> value_targets(const TrainingGame& game) {
    std::vector<float> targets(game.turns.size());
    float next = result_for_mover(game, targets.size());
    for (std::size_t index = targets.size(); index-- > 0;) {
        const Turn& turn = game.turns[index];
        next = 1 - next;
        if (turn.best != engine::kNoCell) {
            const auto own =
                static_cast<float>(engine::win_chance(turn.score, {.scale = engine::kScorePerLogit}));
            next = turn.played != turn.best || engine::is_decided(turn.score) ? own
                                                                              : std::lerp(own, next, kLambda);
        }
        targets[index] = next;
    }
    return targets;
}

std::vector<Clip> clips_of(const TrainingGame& game) {
    const std::vector<float> targets = value_targets(game);
    ClipMaker maker;
    visit_searched(game, [&](Position& position, std::size_t turn) {
        maker.add(position, game.turns[turn], targets[turn]);
    });
    for (Clip& clip : maker.clips) {
        clip.size = static_cast<std::int16_t>(game.size);
        if (!game.is_rough()) clip.is_drawn = game.black_result == 0 ? 1 : 0;
    }
    return std::move(maker.clips);
}

void write_clips(const std::vector<TrainingGame>& games, const std::filesystem::path& file) {
    std::ofstream out(file, std::ios::binary);
    for (const TrainingGame& game : games) {
        for (const Clip& clip : clips_of(game))
            out.write(std::bit_cast<std::array<char, sizeof clip>>(clip).data(), sizeof clip);
    }
    if (!out.flush()) throw Error("cannot write " + file.string());
}

void print_evaluations(const TrainingGame& game, const engine::Network& network, std::ostream& out) {
    visit_searched(game, [&](Position& position, std::size_t turn) {
        if (has_quick_win(position)) return;
        engine::Evaluator evaluator(position, 0, network);
        const auto [score, fall, rise, breadth] = evaluator.estimate(position);
        engine::Cells best;
        best.push(game.turns[turn].best);
        engine::Policies policies;
        evaluator.policy(position, best, policies);
        out << score << ' ' << fall << ' ' << rise << ' ' << breadth << ' ' << evaluator.drawishness(position)
            << ' ' << policies[0] << '\n';
    });
}

engine::Calibration calibrate(const std::vector<TrainingGame>& games) {
    struct Sample {
        engine::Score score;
        engine::Score drawishness;
        double result;
    };
    std::vector<Sample> samples;
    for (const TrainingGame& game : games) {
        visit_searched(game, [&](Position& position, std::size_t turn) {
            samples.push_back({game.turns[turn].score, engine::Evaluator(position).drawishness(position),
                               result_for_mover(game, turn)});
        });
    }
    if (samples.empty()) throw Error("the games hold no searched position");
    const auto least_squares = [&](engine::Score least, engine::Score most, const auto& miss) {
        std::map<double, engine::Score> by_error;
        for (engine::Score value = least; value <= most; value += 5) {
            double error = 0;
            for (const Sample& sample : samples) error += std::pow(miss(sample, value), 2);
            by_error[error] = value;
        }
        return by_error.begin()->second;
    };
    const engine::Score scale = least_squares(50, 500, [](const Sample& sample, engine::Score tried) {
        return engine::win_chance(sample.score, {.scale = tried}) - sample.result;
    });
    return {scale, least_squares(-600, 800, [&](const Sample& sample, engine::Score tried) {
                return engine::chances_of(sample.score, sample.drawishness, {scale, tried}).draw -
                       (sample.result == 0.5 ? 1 : 0);
            })};
}

}  // namespace gomoku::lab
