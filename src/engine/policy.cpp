#include "gomoku/engine/policy.hpp"

#include "gomoku/engine/moves.hpp"

namespace gomoku::engine {

std::vector<MovePicker::Scored> policy_order(const Position& position, const Cells& moves) {
    Table<int, kMostPoints> policies;
    Evaluator().evaluate(position, moves, policies.values.data());
    MovePicker queue;
    for (int i = 0; i < moves.size(); ++i) queue.push(moves[i], policies[i]);
    return queue.pop_all();
}

std::vector<Point> likeliest_first(const Game& game) {
    Position position(game);
    Cells moves;
    legal_moves(position, moves);
    std::vector<Point> points;
    for (const auto& move : policy_order(position, moves)) points.push_back(point_of(move.cell));
    return points;
}

}  // namespace gomoku::engine
