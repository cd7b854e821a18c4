#include "gomoku/coach/review.hpp"

#include <algorithm>
#include <cmath>

namespace gomoku::coach {

namespace {

/// What is known of one position, for the side to move.
struct Judgement {
    double chance = 0.5;
    Move best{};
    std::vector<Point> win{};
};

class Judge {
  public:
    Judge(const Thoroughness& thoroughness, std::stop_token stop)
        : thoroughness_(thoroughness), stop_(std::move(stop)) {}

    Judgement operator()(const Game& game) {
        if (const auto& outcome = game.outcome())
            return {!outcome->winner ? 0.5 : outcome->winner == game.to_move() ? 1.0 : 0.0};
        engine::Limits limits{.time = thoroughness_.time, .needs_score = true};
        if (!limits.time) limits.nodes = thoroughness_.nodes;
        const engine::Report report = engine_.search(game, limits, stop_);
        Judgement judgement{engine::win_chance(report.score()), report.best_move()};
        const bool promising = judgement.chance > 0.85;
        engine::Solution solution =
            promising ? engine::solve_vct(game, game.to_move(), effort()) : engine::solve_vcf(game, effort());
        if (solution.wins()) {
            // Where both see a win, the search's way is the shorter.
            if (!engine::is_win(report.score())) judgement.best = solution.line.front();
            judgement.chance = 1;
            judgement.win = std::move(solution.line);
        }
        return judgement;
    }

    bool is_lost_after(Game game, Move move) const {
        game.play(move);
        return engine::solve_vct(game, game.to_move(), effort()).wins();
    }

  private:
    engine::SolverLimits effort() const {
        if (thoroughness_.time)
            return {std::max(*thoroughness_.time / 2, engine::Milliseconds(20)), std::nullopt, stop_};
        return {std::nullopt, thoroughness_.nodes, stop_};
    }

    Thoroughness thoroughness_;
    std::stop_token stop_;
    engine::Engine engine_;
};

Grade grade_for(int loss) {
    return loss >= 15   ? Grade::Blunder
           : loss >= 10 ? Grade::Mistake
           : loss >= 5  ? Grade::Inaccuracy
                        : Grade::Good;
}

ReviewedMove compare(const Judge& judge, const Game& game, Move played, Judgement& before,
                     const Judgement& after) {
    ReviewedMove move{game.to_move(), played, before.best, Grade::Best, before.chance, 1 - after.chance};
    const bool keeps_the_win = before.win.empty() || after.win.empty();
    const bool as_advised = played == before.best || (!before.win.empty() && played == before.win.front());
    if (keeps_the_win && (as_advised || move.chance_after > move.chance_before)) {
        // The later search saw further along this very move.
        if (before.chance != 1) before.chance = move.chance_before = move.chance_after;
        move.best = before.best = played;
        return move;
    }
    // A loss that even the best move does not avoid is not this move's fault.
    if (!after.win.empty() && before.win.empty() && before.chance > 0 &&
        judge.is_lost_after(game, before.best))
        before.chance = move.chance_before = 0;
    const auto loss = static_cast<int>(std::lround(100 * (move.chance_before - move.chance_after)));
    move.grade = grade_for(loss);
    if (move.grade != Grade::Good) move.reason = find_reason(game, played, before.win, after.win, loss);
    if (move.reason.is_missed_win()) move.best = before.win.front();
    return move;
}

/// The loser's last serious error, or else the greatest one.
std::optional<std::size_t> decisive_move(const std::vector<ReviewedMove>& moves) {
    if (moves.empty()) return std::nullopt;
    const double black_chance = moves.back().black_chance_after();
    const bool decided = std::abs(black_chance - 0.5) > 0.4;
    const Colour loser = black_chance > 0.5 ? Colour::White : Colour::Black;
    std::optional<std::size_t> found;
    for (std::size_t index = 0; index < moves.size(); ++index) {
        const ReviewedMove& move = moves[index];
        if (move.grade < Grade::Inaccuracy || (decided && move.mover != loser)) continue;
        const bool turned = decided && move.grade == Grade::Blunder && move.chance_before >= 0.35;
        if (!found || turned || move.reason.loss > moves[*found].reason.loss) found = index;
    }
    return found;
}

}  // namespace

std::string_view name_of(Grade grade) {
    constexpr std::array<std::string_view, 5> kNames{"best", "good", "inaccuracy", "mistake", "blunder"};
    return kNames.at(static_cast<std::size_t>(grade));
}

Review review(const Game& game, const Thoroughness& thoroughness, const std::stop_token& stop,
              const std::function<void(std::size_t)>& progress) {
    // Backwards, so that each search finds the later ones' results in the transposition table.
    Judge judge(thoroughness, stop);
    Game position = game;
    Judgement after = judge(position);
    Review result;
    while (!position.moves().empty()) {
        const Move played = position.last_move();
        position.undo();
        Judgement before = judge(position);
        if (stop.stop_requested()) return {};
        result.moves.push_back(compare(judge, position, played, before, after));
        after = std::move(before);
        if (progress) progress(result.moves.size());
    }
    std::reverse(result.moves.begin(), result.moves.end());
    result.decisive = decisive_move(result.moves);
    return result;
}

std::optional<Reason> warning_for(const Game& game, Point move, const std::stop_token& stop) {
    constexpr std::uint64_t kNodes = 15'000;
    Game after = game;
    after.play(move);
    const engine::Solution refutation =
        engine::solve_vct(after, after.to_move(), {.nodes = kNodes, .stop = stop});
    if (!refutation.wins()) return std::nullopt;
    const engine::Report report = engine::assess(game, kNodes, stop);
    if (engine::is_loss(report.score()) || report.best_move() == move) return std::nullopt;
    return find_reason(game, move, {}, refutation.line, 0);
}

}  // namespace gomoku::coach
