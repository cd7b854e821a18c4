#include <algorithm>

#include "gomoku/engine/engine.hpp"

namespace gomoku::engine {

namespace {

Solution solve_in(const Game& game, Colour attacker, int moves, SolverLimits limits) {
    limits.most_moves = moves;
    return solve_vct(game, attacker, limits);
}

/// The proof from after the most natural defence that takes the attacker all of `moves`, with that defence.
Solution after_longest_defence(Game game, int moves, const SolverLimits& limits) {
    constexpr std::size_t kMostTried = 12;
    const Colour attacker = opponent(game.to_move());
    std::vector<Point> defences = by_policy(game, Candidates::Sensible);
    defences.resize(std::min(defences.size(), kMostTried));
    for (const Point defence : defences) {
        game.play(defence);
        if (!solve_in(game, attacker, moves - 1, limits).wins()) {
            Solution rest = solve_in(game, attacker, moves, limits);
            rest.line.insert(rest.line.begin(), defence);
            return rest;
        }
        game.undo();
    }
    return {};
}

/// A proof's own line may end early: it knows only a bound on how long each defence lasts.
void draw_out(Game game, Colour attacker, Solution& solution, const SolverLimits& limits) {
    std::vector<Point>& line = solution.line;
    int moves = solution.moves;
    for (std::size_t ply = 0; moves > 1 && ply < line.size(); ++ply) {
        if (game.to_move() == attacker) {
            --moves;
        } else if (!tactics_of(game, attacker).four) {
            if (const Solution rest = after_longest_defence(game, moves, limits); rest.wins()) {
                line.resize(ply);
                line.insert(line.end(), rest.line.begin(), rest.line.end());
            }
        }
        game.play(line[ply]);
    }
}

}  // namespace

Solution solve_quickest(const Game& game, Colour attacker, const SolverLimits& limits) {
    // Beyond this, showing that nothing is quicker costs far more than the win itself.
    constexpr int kMostCompared = 9;
    Solution best = solve_vct(game, attacker, limits);
    for (int moves = 1; moves < std::min(best.moves, kMostCompared + 1) && best.wins(); ++moves) {
        if (Solution quicker = solve_in(game, attacker, moves, limits); quicker.wins())
            best = std::move(quicker);
    }
    if (best.wins() && best.moves <= kMostCompared) draw_out(game, attacker, best, limits);
    return best;
}

}  // namespace gomoku::engine
