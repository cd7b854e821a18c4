#include "gomoku/lab/tuner.hpp"

#include <algorithm>
#include <cmath>

#include <fmt/format.h>

#include "gomoku/os/parallel.hpp"

namespace gomoku::lab {

namespace {

/// `offsets` are in steps of each knob, from the built-in values.
engine::Tuning tuning_at(const std::vector<double>& offsets) {
    engine::Tuning tuning;
    for (std::size_t i = 0; i < offsets.size(); ++i) {
        const Knob& knob = knobs()[i];
        tuning.*knob.field =
            std::clamp(tuning.*knob.field + static_cast<int>(std::lround(offsets[i] * knob.step)), 0,
                       engine::Tuning::kLargest);
    }
    return tuning;
}

std::string describe(const engine::Tuning& tuning) {
    std::string text = "self";
    for (const Knob& knob : knobs()) text += fmt::format(",{}={}", knob.name, tuning.*knob.field);
    return text;
}

}  // namespace

engine::Tuning tune(const MatchPlan& plan, std::uint64_t nodes, std::ostream& log) {
    const auto network = std::make_shared<const engine::Network>(engine::Network::built_in());
    const int pairs = plan.games / 2;
    std::vector<double> offsets(knobs().size());
    std::mutex mutex;
    Random random(plan.seed);
    os::run_jobs(pairs, plan.at_once, [&](int index) {
        std::unique_lock lock(mutex);
        std::vector<double> signs;
        std::vector<double> up = offsets;
        std::vector<double> down = offsets;
        for (std::size_t i = 0; i < offsets.size(); ++i) {
            signs.push_back(random.chance(50) ? 1 : -1);
            up[i] += signs[i];
            down[i] -= signs[i];
        }
        lock.unlock();
        const Players players{search_player(network, tuning_at(up), nodes),
                              search_player(network, tuning_at(down), nodes)};
        const double lead = play_pair(players, plan, index).score.value_or(0.5) - 0.5;
        lock.lock();
        const double rate = 0.08 * (1.1 - static_cast<double>(index) / pairs);
        for (std::size_t i = 0; i < offsets.size(); ++i) offsets[i] += rate * lead * signs[i];
        if ((index + 1) % 250 == 0)
            log << 2 * (index + 1) << " games: " << describe(tuning_at(offsets)) << std::endl;
        return true;
    });
    log << describe(tuning_at(offsets)) << std::endl;
    return tuning_at(offsets);
}

}  // namespace gomoku::lab
