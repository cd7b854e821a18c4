#include "gomoku/coach/defence.hpp"

#include <algorithm>

namespace gomoku::coach {

namespace {

constexpr int kMostDefendingFours = 2;

Move defence_with(const Game& game, const engine::SolverLimits& limits, int fours);

bool holds_with(const Game& game, Point move, const engine::SolverLimits& limits, int fours) {
    const Game after = game.after(move);
    if (!engine::is_forcing(after)) return !engine::solve_vct(after, after.to_move(), limits).wins();
    if (engine::tactics_of(after, after.to_move()).four) return false;
    const std::vector<Point> blocks = engine::by_policy(after, engine::Candidates::Sensible);
    return std::all_of(blocks.begin(), blocks.end(), [&](Point block) {
        const Game blocked = after.after(block);
        return blocked.outcome() || engine::is_forcing(blocked.after(Move())) ||
               (fours > 0 && defence_with(blocked, limits, fours - 1));
    });
}

Move defence_with(const Game& game, const engine::SolverLimits& limits, int fours) {
    // The policy all but never puts the only defence further down.
    constexpr std::size_t kMostTried = 24;
    std::vector<Point> moves = engine::by_policy(game, engine::Candidates::Sensible);
    moves.resize(std::min(moves.size(), kMostTried));
    put_fours_last(game, moves);
    for (const Point move : moves) {
        if (limits.stop.stop_requested()) break;
        if (holds_with(game, move, limits, fours)) return move;
    }
    return std::nullopt;
}

}  // namespace

void put_fours_last(const Game& game, std::vector<Point>& moves) {
    std::ranges::stable_partition(moves, [&](Point move) { return !engine::is_forcing(game.after(move)); });
}

engine::Solution refutation_of(const Game& game, Point move, engine::SolverLimits limits) {
    const Game after = game.after(move);
    if (engine::is_forcing(after)) ++limits.most_moves;
    return engine::solve_quickest(after, after.to_move(), limits);
}

engine::Solution threat_in(const Game& game, const engine::SolverLimits& limits) {
    return engine::solve_quickest(game.after(Move()), opponent(game.to_move()), limits);
}

bool holds(const Game& game, Point move, const engine::SolverLimits& limits) {
    return holds_with(game, move, limits, kMostDefendingFours);
}

Move find_defence(const Game& game, const engine::SolverLimits& limits) {
    return defence_with(game, limits, kMostDefendingFours);
}

}  // namespace gomoku::coach
