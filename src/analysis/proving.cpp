#include "gomoku/analysis/proving.hpp"

#include <mutex>
#include <set>

#include "gomoku/bots/strategy.hpp"

namespace gomoku::analysis {

namespace {

void learn_plans(Knowledge& knowledge, Game game, const engine::ProverProgress& progress) {
    game = Game(game.rule(), game.board(), game.to_move());  // So that no pass of the defender's ends it.
    for (const Move move : progress.line) {
        if (game.outcome()) return;
        if (game.to_move() == progress.attacker) knowledge.learn_plan(game, move.value());
        game.play(move);
    }
}

}  // namespace

std::optional<engine::Proved> prove_with(Knowledge& knowledge, const Game& game,
                                         engine::ProverSettings settings) {
    std::mutex mutex;
    settings.memory.recall = [&](const Game& position) -> std::optional<engine::WinningLine> {
        const std::scoped_lock lock(mutex);
        const Fact fact = knowledge.of(position);
        if (!fact.proof || fact.proof->winner != position.to_move() || fact.line.empty()) return std::nullopt;
        return engine::WinningLine{fact.line, fact.proof->moves};
    };
    settings.memory.remember = [&](const Game& position, const engine::WinningLine& win) {
        const std::scoped_lock lock(mutex);
        knowledge.learn_win(position, position.to_move(), win);
    };
    settings.memory.plan = [&](const Game& position) {
        const std::scoped_lock lock(mutex);
        return knowledge.plan(position);
    };
    settings.progress = [&, tell = settings.progress](const engine::ProverProgress& progress) {
        const std::scoped_lock lock(mutex);
        learn_plans(knowledge, game, progress);
        if (tell) tell(progress);
    };
    std::optional<engine::Proved> proved = engine::prove(game, settings);
    if (proved) knowledge.learn_win(game, proved->proof.winner, proved->win);
    return proved;
}

void learn_strategy(Knowledge& knowledge, const Game& game) {
    if (!bots::may_follow_strategy(game)) return;
    const auto learn = [&, strategy = bots::built_in_strategy()](const Game& position) {
        const std::vector<bots::StrategyWin> wins = bots::follow_strategy(strategy, position).wins;
        for (const bots::StrategyWin& win : wins)
            knowledge.learn_win(position, Colour::Black, {win.line, win.moves});
        return !wins.empty();
    };
    if (game.to_move() == Colour::Black) {
        learn(game);
        return;
    }
    for (const Point defence : game.board().free_points()) {
        if (!learn(game.after(defence))) return;
    }
    knowledge.settle(game);
}

std::vector<Game> open_positions(Knowledge& knowledge, const Game& game) {
    constexpr std::uint64_t kNodesForTheAttack = 3'000'000;
    constexpr std::uint64_t kNodesForThreats = 20'000;
    if (game.outcome()) return {};
    Move attack = knowledge.plan(game);
    if (attack && knowledge.of_move(game, *attack).proof) attack.reset();
    if (!attack) {
        const engine::Report report = engine::assess(game, kNodesForTheAttack);
        if (report.score() > 0) attack = report.best_move();
    }
    if (attack) knowledge.learn_plan(game, *attack);
    const Game attacked = attack ? game.after(attack) : game;
    if (attacked.outcome()) return {};

    std::vector<Move> defences;
    if (rule_set(game.rule()).allows_passes) defences.emplace_back();
    for (const Point defence : engine::by_policy(attacked)) defences.emplace_back(defence);
    std::vector<Game> open;
    std::set<std::uint64_t> seen;
    for (const Move defence : defences) {
        const Game next = attacked.after(defence);
        if (!seen.insert(PositionKey(next).hash()).second || knowledge.of(next).proof) continue;
        if (const engine::Solution win = engine::solve_vct(next, next.to_move(), {.nodes = kNodesForThreats});
            win.wins()) {
            knowledge.learn_win(next, next.to_move(), {win.line, win.moves});
        } else {
            open.push_back(next);
        }
    }
    return open;
}

void settle_plan(Knowledge& knowledge, const Game& game) {
    if (const Move attack = knowledge.plan(game)) knowledge.settle(game.after(attack));
    knowledge.settle(game);
}

}  // namespace gomoku::analysis
