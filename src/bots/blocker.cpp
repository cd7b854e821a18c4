#include "gomoku/bots/blocker.hpp"

#include <algorithm>
#include <tuple>

namespace gomoku::bots {

namespace {

/// How many points along the chain's line, itself included, its owner could still fill; five are enough.
int room_around(const Board& board, const Chain& chain, Colour owner) {
    int room = chain.length;
    for (const auto& [end, step] :
         {std::pair{chain.before(), chain.step * -1}, std::pair{chain.after(), chain.step}}) {
        for (Point point = end; board.is_free(point) || board.at(point) == owner; point = point + step)
            ++room;
    }
    return std::min(room, 5);
}

/// Greater is more urgent: the length, then how dangerous the chain is. All zero where no chain ends.
using Urgency = std::tuple<int, bool, int, int, int>;

Urgency urgency_at(const Game& game, Point point) {
    const Board& board = game.board();
    const Colour rival = opponent(game.to_move());
    Urgency most{};
    for (const Point line : kDirections) {
        for (const Point neighbour : {point + line, point - line}) {
            if (board.at(neighbour) != rival) continue;
            const Chain chain = chain_through(board, neighbour, line, rival);
            const int free_ends = static_cast<int>(board.is_free(chain.before())) +
                                  static_cast<int>(board.is_free(chain.after()));
            const Chain joined = chain_through(board, point, line, rival);
            most = std::max(most, Urgency{chain.length, is_five(board, joined, rival, game.rule()),
                                          room_around(board, chain, rival), free_ends, joined.length});
        }
    }
    return most;
}

}  // namespace

Move Blocker::choose(const Game& game, const engine::TimeBudget& /*budget*/,
                     const std::stop_token& /*stop*/) {
    std::vector<Point> points = game.board().free_points();
    std::erase_if(points, [&](Point point) { return !game.is_legal(point); });
    if (points.empty()) return std::nullopt;
    random_.shuffle(points);
    const auto rank = [&](Point point) {
        return std::pair{urgency_at(game, point), -distance(point, game.board().centre())};
    };
    return *std::max_element(points.begin(), points.end(),
                             [&](Point a, Point b) { return rank(a) < rank(b); });
}

}  // namespace gomoku::bots
