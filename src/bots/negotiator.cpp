#include "gomoku/bots/negotiator.hpp"

#include <algorithm>
#include <cstdlib>

#include "gomoku/bots/balance.hpp"
#include "gomoku/bots/levels.hpp"
#include "gomoku/rules/symmetry.hpp"

namespace gomoku::bots {

using engine::Score;

namespace {

Match after(Match match, const Action& action) {
    match.apply(match.on_turn(), action);
    return match;
}

Choice choice_of(Colour colour) {
    return colour == Colour::Black ? Choice::Black : Choice::White;
}

/// Every score here is Black's, and every `share` is of the whole effort.
class Negotiator {
  public:
    Negotiator(engine::Engine& engine, const Effort& effort, Random& random, std::stop_token stop)
        : engine_(engine), effort_(effort), random_(random), stop_(std::move(stop)) {}

    /// Best first.
    std::vector<Action> answer(const Match& match) {
        if (std::vector<Action> answers = match.answers(); answers.size() == 1) return answers;
        switch (match.prompt().value().task) {
            case Task::Choose: return {action::Choose{choice(match)}};
            case Task::Declare: return {action::Declare{fairest_number(match, 1).first}};
            case Task::Offer: return best_offers(match);
            case Task::Pick: return {action::Place{worst_offer(match)}};
            case Task::Place: break;
        }
        if (match.next_chooser()) return {action::Place{even_stone(match)}};
        return {action::Place{any_twin_of(
            match.fifths_due() > 0 ? best_fourth(match) : best_stones(match, 1, 3 * kVariety).front(),
            match)}};
    }

    /// Unlike the others, this score is that of the player on turn.
    Score standing(const Match& match) {
        const Score sign = match.on_turn() == match.holder_of(Colour::Black) ? 1 : -1;
        const Game& game = match.game();
        switch (match.prompt().value().task) {
            case Task::Choose: return choosers_edge(match, 1);
            case Task::Declare: return -choosers_edge(match, 1);
            case Task::Pick:
                return -search(game, 1, {.lines = match.fifths_due(), .among = match.offers()})
                            .lines.back()
                            .score;
            case Task::Offer:
            case Task::Place: break;
        }
        if (!match.next_chooser()) return sign * worth(match, 1);
        // Stones can be placed to make it even, unless even the best fifth move is too little.
        return game.moves().size() == 4 ? std::min<Score>(worth(match, 1), 0) : 0;
    }

  private:
    using SteadyClock = std::chrono::steady_clock;

    static constexpr Score kVariety = 40;
    static constexpr Score kTooClose = 15;

    struct Plan {
        Point first;
        Match end;
        Score edge = engine::kInfinite;
    };

    Milliseconds elapsed() const {
        return std::chrono::duration_cast<Milliseconds>(SteadyClock::now() - start_);
    }
    bool is_late() const {
        return stop_.stop_requested() || (effort_.time && elapsed() >= *effort_.time * 9 / 10);
    }
    Score misjudged(Score score) { return score + random_.between(-effort_.error, effort_.error); }

    engine::Report search(const Game& game, double share, engine::Limits limits) {
        limits.needs_score = true;
        if (effort_.nodes)
            limits.nodes = static_cast<std::uint64_t>(static_cast<double>(*effort_.nodes) * share);
        if (effort_.time)
            limits.time = std::min(std::chrono::duration_cast<Milliseconds>(*effort_.time * share),
                                   *effort_.time - elapsed());
        return engine_.search(game, limits, stop_);
    }

    /// What the game is worth with 1 to `most` fifth moves on offer. After three stones White has yet to pick
    /// a fourth.
    std::vector<Score> worth_of_fifths(const Game& game, int most, double share) {
        std::vector<Score> worths(static_cast<std::size_t>(most), engine::kInfinite);
        if (game.to_move() == Colour::Black) {
            const engine::Report report =
                search(game, share, {.lines = most, .among = different_moves(game)});
            for (std::size_t rank = 0; rank < worths.size(); ++rank)
                worths[rank] = report.lines.at(std::min(rank, report.lines.size() - 1)).score;
            return worths;
        }
        for (const Game& next : with_good_fourths(game, 4, share / 5)) {
            const std::vector<Score> these = worth_of_fifths(next, most, share / 5);
            std::transform(these.begin(), these.end(), worths.begin(), worths.begin(),
                           [](Score a, Score b) { return std::min(a, b); });
        }
        return worths;
    }

    std::vector<Game> with_good_fourths(const Game& game, int count, double share) {
        std::vector<Game> games;
        for (const engine::Line& line :
             search(game, share, {.lines = count, .among = different_moves(game)}).lines)
            games.emplace_back(game).play(line.moves.front());
        return games;
    }

    /// If the colours were now settled for good.
    Score worth(const Match& match, double share) {
        const Game& game = match.game();
        if (match.fifths_due() > 0) return worth_of_fifths(game, match.fifths_due(), share).back();
        const Score score = search(game, share, {}).score();
        return game.to_move() == Colour::Black ? score : -score;
    }

    /// The number to declare, and how uneven it leaves the game.
    std::pair<int, Score> fairest_number(const Match& match, double share) {
        std::vector<Score> leads = worth_of_fifths(match.game(), match.prompt().value().count, share);
        for (Score& lead : leads) lead = std::abs(misjudged(lead));
        const auto least = std::min_element(leads.begin(), leads.end());
        return {static_cast<int>(least - leads.begin()) + 1, *least};
    }

    /// Empty unless the player who is to choose may offer fifth moves instead.
    std::vector<Score> worth_of_offering(const Match& match, double share) {
        const int fifths =
            match.prompt().value().may_defer() ? after(match, action::Choose{Choice::Defer}).fifths_due() : 0;
        return fifths == 0 ? std::vector<Score>() : worth_of_fifths(match.game(), fifths, share);
    }

    Choice choice(const Match& match) {
        if (const auto fifths = worth_of_offering(match, 1); !fifths.empty())
            return misjudged(fifths.back()) > 0 ? Choice::Defer : Choice::White;
        // Whoever places the next stone can at best make it even, so it pays to be the next to choose. With
        // hardly any stones down that is worth too little to give up variety for.
        if (const auto chooser = after(match, action::Choose{Choice::Black}).next_chooser()) {
            const bool tosses = match.game().board().stone_count() < 2 || random_.chance(effort_.error / 3);
            return choice_of(tosses ? random_.pick(kColours) : *chooser);
        }
        // A position too close to call is probably one that the opener has studied.
        const Score score = misjudged(worth(match, 1));
        if (match.prompt().value().may_defer() && std::abs(score) < kTooClose) return Choice::Defer;
        return score > 0 ? Choice::Black : Choice::White;
    }

    /// What the opponent stands to gain from the choice that `match` is coming to.
    Score choosers_edge(const Match& match, double share) {
        if (match.prompt().value().task == Task::Declare) return fairest_number(match, share).second;
        // Black must have an even fifth move, but not ten that are good.
        if (const auto fifths = worth_of_offering(match, share); !fifths.empty())
            return std::max({misjudged(fifths.back()), -fifths.front(), -kVariety});
        if (after(match, action::Choose{Choice::Black}).next_chooser()) return 0;
        return std::abs(misjudged(worth(match, share)));
    }

    std::vector<Point> allowed_by_policy(const Match& match, std::size_t most) const {
        std::vector<Point> points = engine::by_policy(match.game());
        const std::vector<Point> allowed = match.allowed_points();
        std::erase_if(points, [&](Point point) {
            return std::find(allowed.begin(), allowed.end(), point) == allowed.end();
        });
        points.resize(std::min(points.size(), most));
        return points;
    }

    Point random_stone(const Match& match) {
        const Board& board = match.game().board();
        // Later on, only a good move may be good enough to make it even.
        if (board.stone_count() >= 3 && random_.chance(40)) return random_.pick(allowed_by_policy(match, 10));
        std::vector<Point> points = match.allowed_points();
        random_.shuffle(points);
        if (board.stone_count() == 0) return points.front();
        const Point anchor = random_.pick(board.points_with(Colour::Black));
        const auto near = std::find_if(points.begin(), points.end(),
                                       [&](Point point) { return distance(point, anchor) <= 3; });
        return near != points.end() ? *near : points.front();
    }

    Plan random_plan(const Match& match) {
        Plan plan{random_stone(match), match};
        plan.end = after(match, action::Place{plan.first});
        while (plan.end.prompt().value().task == Task::Place)
            plan.end = after(plan.end, action::Place{random_stone(plan.end)});
        return plan;
    }

    /// The first stone of the most even plan, by successive halving. The later ones are chosen afresh.
    Point even_stone(const Match& match) {
        constexpr std::array<std::size_t, 3> kRounds{32, 8, 3};
        std::vector<Plan> plans;
        while (plans.size() < kRounds.front()) plans.push_back(random_plan(match));
        const bool is_last = plans.front().end.game().moves().size() == match.game().moves().size() + 1;
        for (const std::size_t count : kRounds) {
            plans.resize(count);
            for (Plan& plan : plans) {
                const double share = (is_last ? 1.0 : 0.4) / static_cast<double>(kRounds.size() * count);
                if (is_late()) break;
                plan.edge = choosers_edge(plan.end, share);
                // Among plans that are as good as even, chance decides.
                if (plan.edge >= 0 && plan.edge < kTooClose) plan.edge = random_.between(0, kTooClose);
            }
            std::stable_sort(plans.begin(), plans.end(),
                             [](const Plan& a, const Plan& b) { return a.edge < b.edge; });
        }
        return plans.front().first;
    }

    std::vector<Point> best_stones(const Match& match, int count, Score variety) {
        const std::vector<Point> points =
            Twins(match.game().board()).first_of_each(allowed_by_policy(match, 64));
        const engine::Limits limits{.lines = count,
                                    .among = points,
                                    .root_noise = variety + 2 * effort_.error,
                                    .seed = random_.next()};
        std::vector<Point> best;
        for (const engine::Line& line : search(match.game(), 1, limits).lines)
            best.push_back(line.moves.front());
        return best;
    }

    std::vector<Action> best_offers(const Match& match) {
        const std::vector<Point> points = best_stones(match, match.prompt().value().count, 0);
        std::vector<Action> offers;
        offers.reserve(points.size());
        for (const Point point : points) offers.emplace_back(action::Offer{point});
        return offers;
    }

    Point any_twin_of(Point point, const Match& match) {
        const Twins twins(match.game().board());
        std::vector<Point> points = match.allowed_points();
        std::erase_if(points, [&](Point other) { return !twins.are(point, other); });
        return random_.pick(points);
    }

    Point best_fourth(const Match& match) {
        std::vector<std::pair<Score, Point>> fourths;
        for (const Game& next : with_good_fourths(match.game(), 6, 1.0 / 7)) {
            const Score score = misjudged(worth_of_fifths(next, match.fifths_due(), 1.0 / 7).back());
            fourths.emplace_back(score + random_.between(0, kVariety), next.last_move().value());
        }
        return std::min_element(fourths.begin(), fourths.end())->second;
    }

    Point worst_offer(const Match& match) {
        std::vector<std::pair<Score, Point>> offers;
        for (const engine::Line& line :
             search(match.game(), 1, {.lines = match.fifths_due(), .among = match.offers()}).lines)
            offers.emplace_back(misjudged(line.score), line.moves.front());
        return std::min_element(offers.begin(), offers.end())->second;
    }

    engine::Engine& engine_;
    const Effort& effort_;
    Random& random_;
    std::stop_token stop_;
    SteadyClock::time_point start_ = SteadyClock::now();
};

}  // namespace

Effort effort_at_level(int number, const engine::TimeBudget& budget, const Board& board) {
    // An opening weighs many positions, where a move weighs one.
    constexpr std::uint64_t kMovesWorth = 80;
    constexpr int kFaultlessRating = 2300;
    const Level& chosen = level(number);
    return {
        std::clamp<std::uint64_t>(kMovesWorth * chosen.nodes, 20'000, 3'000'000),
        engine::limits_for({kLongestThought, budget.on_clock, budget.increment, budget.deadline}, board).time,
        std::max(kFaultlessRating - chosen.rating, 0) / 6};
}

std::vector<Action> opening_actions(const Match& match, engine::Engine& engine, const Effort& effort,
                                    Random& random, const std::stop_token& stop) {
    std::vector<Action> actions = Negotiator(engine, effort, random, stop).answer(match);
    if (actions.size() == 1) return actions;
    std::sort(actions.begin(), actions.end(), [](const Action& a, const Action& b) {
        return std::get<action::Offer>(a).point < std::get<action::Offer>(b).point;
    });
    return actions;
}

Score standing_of(Player player, const Match& match, engine::Engine& engine, const Effort& effort,
                  const std::stop_token& stop) {
    Random random(0);
    const Score score = Negotiator(engine, effort, random, stop).standing(match);
    return match.on_turn() == player ? score : -score;
}

Action best_opening_action(const Match& match, engine::Engine& engine, const Effort& effort, Random& random,
                           const std::stop_token& stop) {
    return Negotiator(engine, effort, random, stop).answer(match).front();
}

}  // namespace gomoku::bots
