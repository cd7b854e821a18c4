#include "gomoku/engine/engine.hpp"
#include "gomoku/engine/move_order.hpp"
#include "gomoku/engine/moves.hpp"

namespace gomoku::engine {

std::vector<Point> by_policy(const Game& game, Candidates candidates) {
    Position position(game);
    Cells moves;
    switch (candidates) {
        case Candidates::Legal: legal_moves(position, moves); break;
        case Candidates::Nearby: nearby_moves(position, moves); break;
        case Candidates::Sensible: sensible_moves(position, moves); break;
        case Candidates::OpenFours: position.find_all(game.to_move(), kOpenFour, moves); break;
    }
    Table<int, kMostPoints> policies;
    Evaluator().evaluate(position, moves, policies.values.data());
    MovePicker picker;
    for (int i = 0; i < moves.size(); ++i) picker.push(moves[i], policies[i]);
    std::vector<Point> points;
    while (!picker.empty()) points.push_back(point_of(picker.pop().cell));
    return points;
}

}  // namespace gomoku::engine
