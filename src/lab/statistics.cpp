#include "gomoku/lab/statistics.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>

#include <fmt/format.h>

namespace gomoku::lab {

double elo_of(double score) {
    score = std::clamp(score, 0.001, 0.999);
    return 400 * std::log10(score / (1 - score));
}

double Results::score() const {
    return pairs_.empty()
               ? 0.5
               : std::accumulate(pairs_.begin(), pairs_.end(), 0.0) / static_cast<double>(pairs_.size());
}

double Results::variance_of_score() const {
    // One imagined uneven pair keeps a few equal results from looking certain.
    double squares = 0.25;
    const double mean = score();
    for (const double pair : pairs_) squares += (pair - mean) * (pair - mean);
    const auto count = static_cast<double>(std::max<std::size_t>(pairs_.size(), 1));
    return squares / count / count;
}

double Results::margin() const {
    return 1.96 * std::sqrt(variance_of_score());
}

double Results::evidence(double elo) const {
    const double hoped = 1 / (1 + std::pow(10, -elo / 400));
    return (hoped - 0.5) * (2 * score() - 0.5 - hoped) / (2 * variance_of_score());
}

std::string Results::summary() const {
    return fmt::format("{:.1f}% +-{:.1f}% of {} games ({:+.0f} Elo, {:+.0f} to {:+.0f})", 100 * score(),
                       100 * margin(), games(), elo_of(score()), elo_of(score() - margin()),
                       elo_of(score() + margin()));
}

}  // namespace gomoku::lab
