#include "gomoku/play/next_game.hpp"

#include "gomoku/play/recent.hpp"

namespace gomoku::play {

namespace {

Opened next_game(const GameState& game, const Series& series, bool swaps) {
    const auto earlier = [swaps](Player player) { return swaps ? opponent(player) : player; };
    Options options = game.options();
    for (const Player player : kPlayers) options.seats[player] = game.seat_of(earlier(player));
    const Series score = series.after(game.match());
    Opened next{.state = GameState(options), .series = swaps ? score.swapped() : score};
    for (const Player player : kPlayers) {
        const std::string& name = game.record().names[game.match().colour_of(earlier(player))];
        if (options.seats[player].is_human() && !name.empty()) next.state.rename(player, name);
    }
    return next;
}

}  // namespace

Opened restart(const GameState& game, const Series& series) {
    return next_game(game, series, false);
}

Opened rematch(const GameState& game, const Series& series) {
    // Where the opening decides the colours, it is the roles that alternate.
    return next_game(game, series,
                     !game.lone_human() || Match(Game(), game.options().opening).next_chooser());
}

Opened refereed_game(std::shared_ptr<Referee> referee, const std::filesystem::path& recent) {
    const Ruling ruling = referee->ruling();
    storage::Resumption resumption = storage::Resumption::fresh(ruling.terms);
    resumption.id = ruling.game;
    resumption.rated = false;
    Opened opened{GameState(GameState(ruling.terms).record(), resumption)};
    bool is_as_it_ended = false;
    if (auto kept = recent_game(recent, ruling.game); kept && kept->state.options() == ruling.terms) {
        // What the player has added since the end is theirs. So is a copy that they played on alone.
        is_as_it_ended = ruling.match.outcome() && kept->state.outcome() == ruling.match.outcome() &&
                         kept->state.game().moves() == ruling.match.game().moves();
        if (is_as_it_ended) {
            opened = *std::move(kept);
        } else if (!kept->state.outcome()) {
            opened = {.state = std::move(kept->state), .recent = kept->recent};
        }
    }
    if (!is_as_it_ended) opened.state.follow(ruling);
    opened.referee = std::move(referee);
    opened.series = ruling.series;
    return opened;
}

}  // namespace gomoku::play
