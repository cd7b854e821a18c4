#include "gomoku/lab/openings.hpp"

#include <cstdlib>

namespace gomoku::lab {

namespace {

Game random_cluster(const OpeningKind& kind, Random& random) {
    Game game(kind.rule, Board(kind.size));
    const Point middle{random.between(1, kind.size - 2), random.between(1, kind.size - 2)};
    const int radius = random.between(2, 4);
    const int stones = random.between(2, 9);
    while (game.board().stone_count() < stones && !game.outcome()) {
        const Point point = middle + Point{random.between(-radius, radius), random.between(-radius, radius)};
        if (game.is_legal(point)) game.play(point);
    }
    return game;
}

}  // namespace

Game balanced_opening(const OpeningKind& kind, engine::Engine& judge, Random& random) {
    // The tolerance widens slowly, so that even an untrained judge accepts something.
    for (int tolerance = kind.tolerance;; ++tolerance) {
        Game game = random_cluster(kind, random);
        const auto within = [&](std::uint64_t nodes, int slack) {
            return std::abs(judge.search(game, {.nodes = nodes, .needs_score = true}).score()) <=
                   tolerance + slack;
        };
        if (!game.outcome() && within(kind.nodes / 16, 60) && within(kind.nodes, 0)) return game;
    }
}

}  // namespace gomoku::lab
