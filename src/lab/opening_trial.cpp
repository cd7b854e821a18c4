#include "gomoku/lab/opening_trial.hpp"

#include <set>

#include <fmt/format.h>

#include "gomoku/bots/levels.hpp"
#include "gomoku/bots/negotiator.hpp"
#include "gomoku/os/parallel.hpp"

namespace gomoku::lab {

namespace {

Match negotiated(const OpeningTrial& trial, const OpeningKind& kind, Player first, Random& random) {
    Match match(Game(kind.rule, Board(kind.size)), trial.opening);
    while (match.is_in_opening()) {
        engine::Engine engine(std::size_t{4} << 20U);
        const bots::Effort effort = bots::effort_at_level(trial.level, {}, match.game().board());
        const bool is_random = trial.against_random && match.on_turn() != first;
        for (const Action& action : is_random ? std::vector{random.pick(match.answers())}
                                              : opening_actions(match, engine, effort, random))
            match.apply(match.on_turn(), action);
    }
    return match;
}

double blacks_score(Game game, int level, Random& random) {
    std::array<bots::LevelBot, 2> bots{bots::LevelBot(bots::level(level), random.next()),
                                       bots::LevelBot(bots::level(level), random.next())};
    while (goes_on(game)) game.play(bots[game.moves().size() % 2].choose(game, {}, {}));
    const auto winner = game.outcome().value_or(Outcome{}).winner;
    return !winner ? 0.5 : winner == Colour::Black ? 1 : 0;
}

}  // namespace

void try_opening(const OpeningTrial& trial, const MatchPlan& plan, std::ostream& log) {
    Results firsts;
    Results blacks;
    std::set<std::vector<Move>> openings;
    std::mutex mutex;
    os::run_jobs(plan.games / 2, plan.at_once, [&](int index) {
        Random random(Random(Random(plan.seed).next() + static_cast<std::uint64_t>(index)).next());
        double first_score = 0;
        double black_score = 0;
        for (const Player first : kPlayers) {
            const Match match = negotiated(trial, plan.opening, first, random);
            const double score = blacks_score(match.game(), trial.level, random);
            black_score += score / 2;
            first_score += (match.colour_of(first) == Colour::Black ? score : 1 - score) / 2;
            const std::scoped_lock lock(mutex);
            openings.insert(match.game().moves());
        }
        const std::scoped_lock lock(mutex);
        firsts.add_pair(first_score);
        blacks.add_pair(black_score);
        return true;
    });
    log << fmt::format("first player: {}\nBlack: {}\ndifferent openings: {}\n", firsts.summary(),
                       blacks.summary(), openings.size());
}

}  // namespace gomoku::lab
