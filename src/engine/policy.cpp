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
    Evaluator evaluator(position);
    Policies policies;
    evaluator.policy(position, moves, policies);
    MovePicker picker(moves, [&](int index) { return policies[index]; });
    std::vector<Point> points;
    while (!picker.empty()) points.push_back(point_of(picker.pop().cell));
    return points;
}

}  // namespace gomoku::engine
