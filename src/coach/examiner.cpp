#include "gomoku/coach/examiner.hpp"

#include <algorithm>
#include <span>
#include "gomoku/coach/defence.hpp"

namespace gomoku::coach {

using engine::Verdict;

Verdict Examiner::attack(const Game& game, Colour attacker, std::uint64_t nodes) {
    if (const auto& outcome = game.outcome())
        return outcome->winner == attacker ? Verdict::Win : Verdict::None;
    // A win that is beyond any player's sight does not count, unless it is a series of threats.
    if (const auto proof = knowledge_.of(game).proof;
        proof && (proof->is_in_sight() || proof->winner != attacker))
        return proof->winner == attacker ? Verdict::Win : Verdict::None;
    Trial& trial = trial_of(game, attacker);
    if (trial.verdict != Verdict::Unknown || trial.nodes >= nodes) return trial.verdict;
    const engine::Solution solution = engine::solve_vct(game, attacker, {.nodes = nodes, .stop = stop_});
    trial = {nodes, solution.verdict};
    if (solution.wins()) knowledge_.learn_win(game, attacker, {solution.line, solution.moves});
    return solution.verdict;
}

Verdict Examiner::attack_after(const Game& game, Move move, std::uint64_t nodes) {
    const Colour other = opponent(game.to_move());
    return attack(game, other, 0) == Verdict::Win ? Verdict::Win : attack(game.after(move), other, nodes);
}

bool Examiner::loses(const Game& game, Move move, std::uint64_t nodes) {
    return attack_after(game, move, nodes) == Verdict::Win;
}

bool Examiner::holds(const Game& game, Move move, std::uint64_t nodes) {
    return attack_after(game, move, nodes) == Verdict::None;
}

bool Examiner::loses_to(const Game& game, Point move, Point reply) {
    const Game after = game.after(move);
    return !after.outcome() && after.is_legal(reply) && is_lost(after.after(reply));
}

void Examiner::condemn(const Game& game, Point move) {
    trial_of(game.after(move), opponent(game.to_move())).verdict = Verdict::Win;
}

/// The solver gives up after a four if what is then threatened is a whole series.
bool Examiner::only_delays(const Game& game, Point move, int fours) {
    const Game after = game.after(move);
    if (fours == 0 || after.outcome() || !engine::is_forcing(after)) return false;
    const std::vector<Point> blocks = engine::by_policy(after, engine::Candidates::Sensible);
    return !blocks.empty() && is_lost(after.after(blocks.front()), fours - 1);
}

bool Examiner::is_lost(const Game& game, int fours) {
    const Colour other = opponent(game.to_move());
    if (attack(game, other, 5 * kGlance) == Verdict::Win) return true;
    if (game.outcome()) return false;
    // What is threatened may be a whole series, which the solver does not count as a threat.
    std::vector<Point> moves = engine::by_policy(game);
    put_fours_last(game, moves);
    if (!std::ranges::all_of(moves,
                             [&](Point move) { return loses(game, move) || only_delays(game, move, fours); }))
        return false;
    trial_of(game, other).verdict = Verdict::Win;
    knowledge_.settle(game);
    return true;
}

Move Examiner::saving_move(const Game& game, Move favourite, Move played) {
    if (attack(game, opponent(game.to_move()), kGlance) == Verdict::Win) return std::nullopt;
    if (favourite && favourite != played && holds(game, favourite, 2 * kGlance) &&
        !only_delays(game, *favourite, kMostFours))
        return favourite;
    std::vector<Point> moves = engine::by_policy(game, engine::Candidates::Sensible);
    for (const Move first : {favourite, engine::assess(game, 40'000, stop_).best_move()}) {
        if (first) moves.insert(moves.begin(), *first);
    }
    std::erase_if(moves, [&, key = PositionKey(game)](Point move) { return key.are_alike(move, played); });
    put_fours_last(game, moves);
    const auto likeliest = std::span(moves).first(std::min<std::size_t>(moves.size(), 12));
    for (const Point move : likeliest) {
        if (holds(game, move, kGlance) && !only_delays(game, move, kMostFours)) return move;
    }
    const auto saving = std::ranges::find_if(moves, [&](Point move) {
        return !loses(game, move, kUtmost) && !only_delays(game, move, kMostFours);
    });
    return saving != moves.end() ? Move(*saving) : Move();
}

std::vector<Point> Examiner::refutation(const Game& game, Move move) const {
    const Game after = game.after(move);
    if (after.outcome()) return {};
    engine::Solution win = engine::solve_quickest(after, after.to_move(), {.nodes = kGlance, .stop = stop_});
    if (!win.wins()) win = engine::solve_vct(after, after.to_move(), {.nodes = kThorough, .stop = stop_});
    return win.line;
}

}  // namespace gomoku::coach
