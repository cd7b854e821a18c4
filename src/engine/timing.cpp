#include "gomoku/engine/engine.hpp"

#include <algorithm>

namespace gomoku::engine {

namespace {

Milliseconds less_reserve(Milliseconds time) {
    return std::max(time - std::min(time / 50 + Milliseconds(4), Milliseconds(150)), Milliseconds(0));
}

}  // namespace

Limits limits_for(const TimeBudget& budget, const Board& board) {
    Limits limits;
    if (budget.for_move) limits.time = less_reserve(*budget.for_move);
    // Half of it is left for a slow machine, and for what is done besides the search.
    if (budget.deadline && (!limits.time || *budget.deadline / 2 < *limits.time))
        limits.time = *budget.deadline / 2;
    if (budget.on_clock) {
        const Milliseconds left = less_reserve(*budget.on_clock);
        // Most games are decided early, but a long one must never run the clock out.
        const int moves_to_go = std::clamp((board.size() * board.size() - board.stone_count()) / 2, 2, 16);
        const Milliseconds share = left / moves_to_go + budget.increment * 3 / 4;
        const Milliseconds most = std::min(share * 2, left / 3);
        if (!limits.time || most < *limits.time) limits.time = most;
        if (share < limits.time) limits.soft_time = share * 2 / 3;
    }
    return limits;
}

}  // namespace gomoku::engine
