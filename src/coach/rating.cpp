#include "gomoku/coach/rating.hpp"

#include <cmath>
#include <numbers>

#include "gomoku/bots/levels.hpp"

namespace gomoku::coach {

namespace {

// The method is Mark Glickman's, from "Example of the Glicko-2 system".
constexpr double kScale = 400 / std::numbers::ln10;
constexpr double kVolatilityChange = 0.5;

double square(double value) {
    return value * value;
}

double next_volatility(double volatility, double deviation, double variance, double improvement) {
    const double old = std::log(square(volatility));
    const auto slope = [&](double x) {
        const double spread = square(deviation) + variance + std::exp(x);
        return std::exp(x) * (square(improvement) - spread) / (2 * square(spread)) -
               (x - old) / square(kVolatilityChange);
    };
    double low = old - 10;
    double high = old + 10;
    for (int step = 0; step < 50; ++step) {
        const double middle = (low + high) / 2;
        (slope(middle) > 0 ? low : high) = middle;
    }
    return std::exp(low / 2);
}

}  // namespace

Rating updated(const Rating& rating, std::span<const RatedResult> results) {
    double information = 1e-9;
    double surprise = 0;
    for (const RatedResult& result : results) {
        const double weight =
            1 / std::sqrt(1 + 3 * square(result.opponent_deviation / kScale / std::numbers::pi));
        const double expected = 1 / (1 + std::exp(-weight * (rating.value - result.opponent) / kScale));
        information += square(weight) * expected * (1 - expected);
        surprise += weight * (result.score - expected);
    }
    const double deviation = rating.deviation / kScale;
    const double volatility =
        next_volatility(rating.volatility, deviation, 1 / information, surprise / information);
    const double variance = 1 / (1 / (square(deviation) + square(volatility)) + information);
    return {rating.value + kScale * variance * surprise, kScale * std::sqrt(variance), volatility,
            rating.games + static_cast<int>(results.size())};
}

int even_level(const Rating& rating) {
    int best = kBlockerLevel;
    for (int number = best; number <= kTopLevel; ++number) {
        if (std::abs(bots::level(number).rating - rating.value) <
            std::abs(bots::level(best).rating - rating.value))
            best = number;
    }
    return best;
}

}  // namespace gomoku::coach
