#include "gomoku/coach/review.hpp"

#include <algorithm>
#include <cmath>

#include "gomoku/analysis/findings.hpp"
#include "gomoku/analysis/proving.hpp"
#include "gomoku/coach/defence.hpp"
#include "gomoku/coach/examiner.hpp"

namespace gomoku::coach {

namespace {

/// A player with this chance is still in the game.
constexpr double kAlive = 0.35;

/// What is known of one position, for the side to move.
struct Judgement {
    double chance = 0.5;
    Move best{};
    std::vector<Point> win{};
};

class Judge {
  public:
    Judge(analysis::Knowledge& knowledge, const Thoroughness& thoroughness, const std::stop_token& stop)
        : examiner(knowledge, stop), knowledge_(knowledge), thoroughness_(thoroughness), stop_(stop) {}

    Examiner examiner;

    Judgement operator()(const Game& game) {
        if (const auto& outcome = game.outcome())
            return {!outcome->winner ? 0.5 : outcome->winner == game.to_move() ? 1.0 : 0.0};
        engine::Limits limits{.time = thoroughness_.time, .needs_score = true};
        if (!limits.time) limits.nodes = thoroughness_.nodes;
        const engine::Report report = engine_.search(game, limits, stop_);
        knowledge_.learn(game, report, true);
        const bool promising = engine::win_chance(report.score()) > 0.85;
        const engine::Solution solution =
            promising ? engine::solve_vct(game, game.to_move(), effort()) : engine::solve_vcf(game, effort());
        if (solution.wins()) knowledge_.learn_win(game, game.to_move(), {solution.line, solution.moves});
        // Where both see a win, the search's way may be the shorter.
        if (solution.wins() && engine::is_win(report.score()))
            examiner.is_lost(game.after(report.best_move()));
        analysis::learn_strategy(knowledge_, game);
        knowledge_.settle(game);

        const analysis::Fact fact = knowledge_.of(game);
        Judgement judgement{engine::win_chance(fact.estimate ? fact.estimate->score : report.score()),
                            report.best_move()};
        if (const auto best = analysis::best_known(knowledge_, game, 1);
            !best.empty() && !PositionKey(game).are_alike(best.front().line.front(), judgement.best))
            judgement.best = best.front().line.front();
        if (fact.proof && (fact.proof->is_in_sight() || solution.wins()))
            judgement.chance = fact.is_won_by(game.to_move()) ? 1 : 0;
        judgement.win = solution.line;
        return judgement;
    }

    bool is_proved_for(Colour colour, const Game& game) const {
        return knowledge_.of(game).is_won_by(colour);
    }

    /// `win` or a quicker one, which is easier to follow.
    std::vector<Point> quickest(const Game& game, std::vector<Point> win) const {
        constexpr int kMostMoves = 6;
        if (win.size() < 5) return win;
        engine::Solution quick = engine::solve_quickest(
            game, game.to_move(), {.nodes = 10'000, .stop = stop_, .most_moves = kMostMoves});
        return quick.wins() ? std::move(quick.line) : std::move(win);
    }

    bool needs_a_four(const Game& game, Move best) const {
        const auto is_four = [&](Move move) { return move && has_four(effect_of(game, *move).makes.shape); };
        return is_four(best) && is_four(find_defence(game, {.nodes = 5'000, .stop = stop_}));
    }

  private:
    engine::SolverLimits effort() const {
        if (thoroughness_.time)
            return {std::max(*thoroughness_.time / 2, Milliseconds(20)), std::nullopt, stop_};
        return {std::nullopt, thoroughness_.nodes, stop_};
    }

    analysis::Knowledge& knowledge_;
    Thoroughness thoroughness_;
    std::stop_token stop_;
    engine::Engine engine_;
};

/// `better` is the best move, unless the solver is in doubt about it.
void explain(ReviewedMove& move, Move better, const Judge& judge, const Game& game, const Judgement& before,
             const Judgement& after) {
    Evidence evidence{.had = judge.quickest(game, before.win), .better = better, .answer = after.best};
    if (!evidence.had.empty() && evidence.had.front() == move.played) evidence.had = before.win;
    if (!after.win.empty()) {
        evidence.gets = judge.quickest(game.after(move.played), after.win);
        evidence.needs_a_four = evidence.had.empty() && judge.needs_a_four(game, better);
        // A threat that was overlooked explains more than a long win that was.
        constexpr std::size_t kShortLine = 5;
        if (evidence.had.size() > kShortLine && evidence.gets.size() <= kShortLine) evidence.had.clear();
    }
    move.reason = find_reason(game, move.played, evidence);
    if (move.reason.is_missed_win()) move.best = move.reason.line.front();
}

/// Lets the solver overrule the search on whether `played` loses and whether another move does not, so that
/// this does not depend on the time. Returns whether the move threw the game away.
bool examine(Examiner& examiner, const Game& game, Move played, Judgement& before, Judgement& after) {
    constexpr double kInDanger = 0.6;
    if (!before.win.empty()) return false;
    const bool is_in_danger =
        !after.win.empty() || (after.chance > kInDanger && after.chance > 1.03 - before.chance);
    if (!examiner.loses(game, played, is_in_danger ? Examiner::kThorough : Examiner::kGlance)) return false;
    after.chance = 1;
    const Move saving = examiner.saving_move(game, before.best, played);
    if (!saving) {
        before.chance = 0;
        return false;
    }
    before.best = saving;
    if (after.win.empty()) after.win = examiner.refutation(game, played);
    return true;
}

/// `next` is `game` after the move.
ReviewedMove compare(Judge& judge, const Game& game, const Game& next, Judgement& before, Judgement after) {
    const Move played = next.last_move();
    const bool gives_up = examine(judge.examiner, game, played, before, after);
    ReviewedMove move{game.to_move(), played, before.best, Grade::Best, before.chance, 1 - after.chance};
    const bool passes_over_five =
        before.win.size() == 1 && next.outcome().value_or(Outcome{}).winner != move.mover;
    const bool keeps_the_win = before.win.empty() || after.win.empty();
    const bool as_advised = played == before.best || (!before.win.empty() && played == before.win.front());
    if (before.chance == 1 && !as_advised && move.loss() > 0 &&
        (judge.is_proved_for(move.mover, next) || judge.examiner.is_lost(next)))
        move.chance_after = 1;
    const Grade least = gives_up ? Grade::Mistake : passes_over_five ? Grade::Inaccuracy : Grade::Good;
    const Grade grade = std::max(grade_for(move.loss()), least);
    // The search can overlook a loss in the move that it prefers.
    const auto is_misled = [&] {
        return grade > Grade::Good && before.win.empty() && judge.examiner.loses(game, before.best);
    };
    if (least == Grade::Good && keeps_the_win &&
        (as_advised || move.chance_after > move.chance_before || is_misled())) {
        if (!as_advised && move.chance_after <= move.chance_before) move.grade = Grade::Good;
        // The later search saw further along this very move.
        if (before.chance != 1) before.chance = move.chance_before = move.chance_after;
        move.best = before.best = played;
    } else {
        move.grade = grade;
        if (move.grade != Grade::Good)
            explain(move, gives_up || judge.examiner.holds(game, move.best) ? move.best : Move(), judge, game,
                    before, after);
        // Nobody can be expected to know better at the first stones.
        if (game.board().stone_count() < 2) move.grade = std::min(move.grade, Grade::Inaccuracy);
    }
    move.was_lost = move.chance_before == 0 && judge.examiner.is_lost(game);
    return move;
}

/// The loser's last move that lost by force where another did not, or else their last serious error, or else
/// the greatest one.
std::optional<std::size_t> decisive_move(const std::vector<ReviewedMove>& moves) {
    if (moves.empty()) return std::nullopt;
    const double black_chance = moves.back().black_chance_after();
    const bool decided = std::abs(black_chance - 0.5) > 0.4;
    const Colour loser = black_chance > 0.5 ? Colour::White : Colour::Black;
    std::optional<std::size_t> found;
    for (std::size_t index = 0; index < moves.size(); ++index) {
        const ReviewedMove& move = moves[index];
        const bool is_too_early = index < 2 && move.grade <= Grade::Inaccuracy;
        const bool is_fatal = move.chance_after == 0;
        if (move.is_opening || is_too_early || (decided && move.mover != loser) ||
            grade_for(move.loss()) < Grade::Inaccuracy)
            continue;
        const bool turned =
            decided && (is_fatal || (move.grade == Grade::Blunder && move.chance_before >= kAlive));
        if (!found || turned || move.loss() > moves[*found].loss()) found = index;
    }
    return found;
}

}  // namespace

int ReviewedMove::loss() const {
    return std::max(static_cast<int>(std::lround(100 * (chance_before - chance_after))), 0);
}

void Review::agree_with(Lessons& lessons) {
    if (lessons.best && moves.at(lessons.best->index).grade > Grade::Good) lessons.best.reset();
    for (const Lesson& lesson : lessons.mistakes) {
        ReviewedMove& move = moves.at(lesson.index);
        if (lesson.was_lost) continue;
        if (lesson.is_last_chance && lesson.index >= 2 && decisive && moves[*decisive].mover == move.mover) {
            decisive = lesson.index;
            move.grade = std::max(move.grade, Grade::Mistake);
        }
        if (move.grade <= Grade::Good) continue;
        move.reason = lesson.reason;
        move.best = lesson.reason.better.value().point;
    }
    if (!decisive) return;
    const Colour loser = moves[*decisive].mover;
    const auto is_fatal = [&](const OpeningError& error) {
        return error.colour == loser && error.grade == Grade::Blunder;
    };
    const auto is_alive = [&](const ReviewedMove& move) {
        return move.mover == loser && !move.is_opening && move.chance_before >= kAlive;
    };
    if (std::ranges::any_of(lessons.opening, is_fatal) && std::ranges::none_of(moves, is_alive))
        decisive.reset();
}

std::optional<double> Review::accuracy(Colour colour) const {
    // A blunder of 15 points counts as half a sound move.
    constexpr double kHalvingLoss = 15;
    constexpr double kHopeless = 0.03;
    double sum = 0;
    int count = 0;
    for (const ReviewedMove& move : moves) {
        if (move.mover != colour || move.is_opening || move.chance_before < kHopeless) continue;
        sum += std::exp2(-move.loss() / kHalvingLoss);
        ++count;
    }
    return count == 0 ? std::nullopt : std::optional(sum / count);
}

Review review(const Game& game, std::size_t opening_stones, analysis::Knowledge& knowledge,
              const Thoroughness& thoroughness, const std::stop_token& stop,
              const std::function<void(std::size_t)>& progress) {
    // Backwards, so that each search finds the later ones' results in the transposition table.
    Judge judge(knowledge, thoroughness, stop);
    Game position = game;
    Judgement after = judge(position);
    Review result;
    while (!position.moves().empty()) {
        const Game next = position;
        position.undo();
        Judgement before = judge(position);
        if (stop.stop_requested()) return {};
        if (position.moves().size() >= opening_stones) {
            result.moves.push_back(compare(judge, position, next, before, after));
        } else {
            result.moves.push_back({position.to_move(),
                                    next.last_move(),
                                    next.last_move(),
                                    Grade::Good,
                                    before.chance,
                                    1 - after.chance,
                                    {},
                                    true});
        }
        result.moves.back().proof = knowledge.of(next).proof;
        after = std::move(before);
        if (progress) progress(result.moves.size());
    }
    std::reverse(result.moves.begin(), result.moves.end());
    result.decisive = decisive_move(result.moves);
    return result;
}

std::optional<Reason> warning_for(const Game& game, Point move, analysis::Knowledge& knowledge,
                                  const std::stop_token& stop) {
    constexpr std::uint64_t kNodes = 15'000;
    const Colour other = opponent(game.to_move());
    const auto is_lost = [&](const analysis::Fact& fact) {
        return fact.is_won_by(other) && fact.proof.value().is_in_sight();
    };
    if (is_lost(knowledge.of(game))) return std::nullopt;
    // A loss that is known is worth a longer search for its line.
    const std::uint64_t nodes = is_lost(knowledge.of_move(game, move)) ? 20 * kNodes : kNodes;
    const engine::Solution refutation = refutation_of(game, move, {.nodes = nodes, .stop = stop});
    if (!refutation.wins()) return std::nullopt;
    const engine::Report report = engine::assess(game, kNodes, stop);
    if (engine::is_loss(report.score()) || report.best_move() == move) return std::nullopt;
    return find_reason(game, move, {.gets = refutation.line});
}

}  // namespace gomoku::coach
