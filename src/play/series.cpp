#include "gomoku/play/series.hpp"

#include "gomoku/base/translation.hpp"

namespace gomoku::play {

namespace {

NextGame next_game(const GameState& game, const Series& series, bool swaps) {
    const auto earlier = [swaps](Player player) { return swaps ? opponent(player) : player; };
    Options options = game.options();
    for (const Player player : kPlayers) options.seats[player] = game.seat_of(earlier(player));
    NextGame next{GameState(options), {.is_swapped = series.is_swapped != swaps}};
    next.series.game = next.state.resumption().id;
    for (const Player player : kPlayers) {
        next.series.half_points[player] = series.after(game).half_points[earlier(player)];
        const std::string& name = game.record().names[game.match().colour_of(earlier(player))];
        if (options.seats[player].is_human() && !name.empty()) next.state.rename(player, name);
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

std::string Series::usual_name(Player player) const {
    return (player == Player::First) != is_swapped ? tr("Player 1") : tr("Player 2");
}

NextGame restart(const GameState& game, const Series& series) {
    return next_game(game, series, false);
}

NextGame rematch(const GameState& game, const Series& series) {
    // Where the opening decides the colours, it is the roles that alternate.
    return next_game(game, series,
                     !game.lone_human() || Match(Game(), game.options().opening).next_chooser());
}

}  // namespace gomoku::play
