#include "gomoku/engine/intuition.hpp"

namespace gomoku::engine {

std::vector<MoveQueue::Rated> at_first_sight(const Position& position, const Cells& moves) {
    const Evaluator evaluator;
    Appraisal appraisal;
    Table<int, kMostPoints> ratings;
    evaluator.start(position, appraisal);
    evaluator.score(position, appraisal);
    evaluator.rate(position, appraisal, moves, ratings.values.data());
    MoveQueue queue;
    for (int i = 0; i < moves.size(); ++i) queue.push(moves[i], ratings[i]);
    std::vector<MoveQueue::Rated> order;
    while (!queue.empty()) order.push_back(queue.pop());
    return order;
}

}  // namespace gomoku::engine
