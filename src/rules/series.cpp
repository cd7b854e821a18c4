#include "gomoku/rules/series.hpp"

#include "gomoku/base/translation.hpp"

namespace gomoku {

Series Series::after(const Match& match) const {
    Series later = *this;
    const auto outcome = match.outcome();
    if (!outcome) return later;
    for (const Colour colour : kColours)
        later.half_points[match.holder_of(colour)] += !outcome->winner            ? 1
                                                      : outcome->winner == colour ? 2
                                                                                  : 0;
    return later;
}

std::string Series::score_of(Player player) const {
    const int halves = half_points[player];
    return (halves == 1 ? "" : std::to_string(halves / 2)) + (halves % 2 == 1 ? "½" : "");
}

std::string Series::usual_name(Player player) const {
    return (player == Player::First) != is_swapped ? tr("Player 1") : tr("Player 2");
}

}  // namespace gomoku
