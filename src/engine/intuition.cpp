#include "gomoku/engine/intuition.hpp"

#include "gomoku/engine/moves.hpp"

namespace gomoku::engine {

std::vector<MoveQueue::Rated> at_first_sight(const Position& position, const Cells& moves) {
    Table<int, kMostPoints> ratings;
    Evaluator().glance(position, moves, ratings.values.data());
    MoveQueue queue;
    for (int i = 0; i < moves.size(); ++i) queue.push(moves[i], ratings[i]);
    return queue.pop_all();
}

std::vector<Point> likeliest_first(const Game& game) {
    Position position(game);
    Cells moves;
    legal_moves(position, moves);
    std::vector<Point> points;
    for (const auto& move : at_first_sight(position, moves)) points.push_back(point_of(move.cell));
    return points;
}

}  // namespace gomoku::engine
