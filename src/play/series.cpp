#include "gomoku/play/series.hpp"

#include "gomoku/play/words.hpp"

namespace gomoku::play {

namespace {

NextGame next_game(const GameState& game, const Series& series, bool swaps) {
    const auto earlier = [swaps](Player player) { return swaps ? opponent(player) : player; };
    Options options = game.options();
    for (const Player player : kPlayers) options.seats[player] = game.seat_of(earlier(player));
    NextGame next{GameState(options), {}};
    for (const Player player : kPlayers) {
        next.series.half_points[player] = series.after(game).half_points[earlier(player)];
        // Even "Player 2" keeps that name on going first, or the score would seem to change hands.
        if (const std::string name = player_name(game, earlier(player));
            name != player_name(next.state, player))
            next.state.rename(player, name);
    }
    return next;
}

}  // namespace

Series Series::after(const GameState& game) const {
    Series later = *this;
    const auto outcome = game.outcome();
    if (!outcome) return later;
    for (const Colour colour : kColours)
        later.half_points[game.match().holder_of(colour)] += !outcome->winner            ? 1
                                                             : outcome->winner == colour ? 2
                                                                                         : 0;
    return later;
}

std::string Series::score_of(Player player) const {
    const int halves = half_points[player];
    return (halves == 1 ? "" : std::to_string(halves / 2)) + (halves % 2 == 1 ? "½" : "");
}

NextGame restart(const GameState& game, const Series& series) {
    return next_game(game, series, false);
}

NextGame rematch(const GameState& game, const Series& series) {
    return next_game(game, series, !game.lone_human());
}

}  // namespace gomoku::play
