#include "gomoku/analysis/winning.hpp"

#include "gomoku/analysis/proving.hpp"

namespace gomoku::analysis {

engine::Verdict try_threats(const Inquiry& inquiry, const Game& game, Colour attacker,
                            engine::SolverLimits limits) {
    limits.stop = inquiry.stop;
    const engine::Solution any = engine::solve_vct(game, attacker, limits);
    if (!any.wins()) return any.verdict;
    inquiry.knowledge.learn_win(game, attacker, {any.line, any.moves});
    limits.nodes = std::clamp<std::uint64_t>(limits.nodes.value_or(UINT64_MAX) / 10, 3'000, 200'000);
    if (const engine::Solution quickest = engine::solve_quickest(game, attacker, limits); quickest.wins())
        inquiry.knowledge.learn_win(game, attacker, {quickest.line, quickest.moves});
    return engine::Verdict::Win;
}

void try_quiet_moves(const Inquiry& inquiry, const Game& game, Milliseconds time) {
    prove_with(inquiry.knowledge, game, {.time = time, .stop = inquiry.stop, .needs_strategy = false});
}

bool looks_won(const Inquiry& inquiry, const Game& game, Colour attacker) {
    constexpr engine::Score kAllButWon = 900;
    const engine::Score score = engine::assess(game, 20'000, inquiry.stop).score();
    return (attacker == game.to_move() ? score : -score) >= kAllButWon;
}

void find_winning_move(const Inquiry& inquiry, Milliseconds time) {
    const Game& game = inquiry.game;
    const Fact fact = inquiry.knowledge.of(game);
    if (!fact.is_won_by(game.to_move()) || !fact.line.empty()) return;
    if (try_threats(inquiry, game, game.to_move(), {.time = time, .nodes = 300'000}) != engine::Verdict::Win)
        try_quiet_moves(inquiry, game, time);
}

}  // namespace gomoku::analysis
