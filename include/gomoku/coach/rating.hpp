#pragma once

#include <span>

namespace gomoku::coach {

/// A Glicko-2 rating, on the scale of the levels.
struct Rating {
    double value = 800;
    double deviation = 300;
    double volatility = 0.06;
    int games = 0;
};

struct RatedResult {
    double opponent = 0;
    double score = 0;  ///< 1, 0.5 or 0.
    double opponent_deviation = 60;
};

/// The rating after one rating period with these results, of which there must be at least one.
Rating updated(const Rating& rating, std::span<const RatedResult> results);

/// The level that gives the most even game.
int even_level(const Rating& rating);

}  // namespace gomoku::coach
