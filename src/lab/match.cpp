#include "gomoku/lab/match.hpp"

#include <fmt/format.h>

#include "gomoku/base/error.hpp"
#include "gomoku/bots/outside_engine.hpp"
#include "gomoku/os/parallel.hpp"

namespace gomoku::lab {

namespace {

std::optional<double> play_game(const Players& players, const MatchPlan& plan, Game game,
                                Colour first_players, Random& random, PairResult& result) {
    const std::array bots{players[0](random.next()), players[1](random.next())};
    while (goes_on(game)) {
        const std::size_t side = game.to_move() == first_players ? 0 : 1;
        const auto start = std::chrono::steady_clock::now();
        try {
            game.play(bots[side]->choose(game, {plan.times[side]}, {}));
        } catch (const Error& error) {
            result.forfeits.push_back(fmt::format("player {} forfeits at move {}: {}", side + 1,
                                                  game.moves().size() + 1, error.what()));
            return side == 0 ? std::optional(0.0) : std::nullopt;
        }
        std::chrono::duration<double, std::milli> time = std::chrono::steady_clock::now() - start;
        if (const auto* outside = dynamic_cast<bots::OutsideEngine*>(bots[side].get()))
            time = outside->last_time();
        result.milliseconds[side] += time.count();
        ++result.moves[side];
    }
    const auto winner = game.outcome().value_or(Outcome{}).winner;
    return !winner ? 0.5 : winner == first_players ? 1 : 0;
}

}  // namespace

bool goes_on(const Game& game) {
    return !game.outcome() && game.moves().size() < kLongestGame && has_room_for_five(game.board());
}

PairResult play_pair(const Players& players, const MatchPlan& plan, int index) {
    Random random(Random(plan.seed).next() + static_cast<std::uint64_t>(index) * 0x7654321U);
    engine::Engine judge(plan.opening.nodes * 32);
    const Game opening = balanced_opening(plan.opening, judge, random);
    PairResult result;
    for (const Colour colour : kColours) {
        const auto score = play_game(players, plan, opening, colour, random, result);
        result.score = score && result.score ? std::optional(*result.score + *score / 2) : std::nullopt;
    }
    return result;
}

Results play_match(const Players& players, const MatchPlan& plan, std::ostream& log) {
    Results results;
    PairResult total;
    std::mutex mutex;
    const std::size_t report_every = static_cast<std::size_t>(std::max(plan.games / 20, 1)) * 2;
    os::run_jobs(plan.games / 2, plan.at_once, [&](int index) {
        const PairResult pair = play_pair(players, plan, index);
        const std::scoped_lock lock(mutex);
        if (pair.score) results.add_pair(*pair.score);
        for (std::size_t side = 0; side < 2; ++side) {
            total.milliseconds[side] += pair.milliseconds[side];
            total.moves[side] += pair.moves[side];
        }
        for (const std::string& forfeit : pair.forfeits) log << total.forfeits.emplace_back(forfeit) << '\n';
        if (results.games() % report_every == 0) log << results.summary() << std::endl;
        return !plan.test_elo || std::abs(results.evidence(*plan.test_elo)) < Results::kConclusive;
    });
    log << fmt::format("final: {}; {:.0f} and {:.0f} ms a move; forfeits: {}", results.summary(),
                       total.milliseconds[0] / total.moves[0], total.milliseconds[1] / total.moves[1],
                       total.forfeits.size());
    if (plan.test_elo) {
        const double evidence = results.evidence(*plan.test_elo);
        log << "; test "
            << (std::abs(evidence) < Results::kConclusive ? "undecided"
                : evidence > 0                            ? "passed"
                                                          : "failed");
    }
    log << std::endl;
    return results;
}

}  // namespace gomoku::lab
