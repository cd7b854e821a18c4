#include "gomoku/coach/response.hpp"

#include <algorithm>

#include "gomoku/coach/defence.hpp"
#include "gomoku/coach/examiner.hpp"

namespace gomoku::coach {

namespace {

constexpr std::uint64_t kSearchNodes = 150'000;

engine::SolverLimits full_effort(const std::stop_token& stop, std::optional<int> most_moves = {}) {
    engine::SolverLimits limits{.nodes = Examiner::kUtmost, .stop = stop};
    if (most_moves) limits.most_moves = *most_moves;
    return limits;
}

/// The bound comes first, since a proof within it can be much easier to find.
engine::Solution win_expected_in(int moves, const Game& game, Colour attacker, const std::stop_token& stop) {
    engine::Solution proof;
    if (moves > 0) proof = engine::solve_quickest(game, attacker, full_effort(stop, moves));
    return proof.wins() ? proof : engine::solve_quickest(game, attacker, full_effort(stop));
}

Reason parry_of(const Puzzle& puzzle, Point move, const Game& after, const std::stop_token& stop) {
    Reason reason{.kind = Reason::Kind::Parried, .played = {{move, effect_of(puzzle.game, move)}}};
    if (puzzle.length == 1) {
        reason.motif = Motif::Five;
        return reason;
    }
    Move answer = find_defence(after, {.nodes = 20'000, .stop = stop});
    if (!answer) answer = engine::assess(after, kSearchNodes, stop).best_move();
    if (!answer) return {};
    // The answer to a quiet move is often the very point that is sought.
    const bool is_quiet = reason.played.value().effect.makes.shape < Shape::OpenThree;
    if (!is_quiet || answer != right_move(puzzle, stop)) reason.line = {*answer};
    return reason;
}

bool is_nearly_best(const Game& before, Point move, const Game& after, const std::stop_token& stop) {
    const engine::Report best = engine::assess(before, kSearchNodes, stop);
    const double lost = engine::win_chance(best.score()) -
                        engine::win_chance(-engine::assess(after, kSearchNodes, stop).score());
    return best.best_move() == move || lost < 0.05;
}

/// It is the move that the puzzle refutes over again: its mirror image, or one that loses to the same reply.
bool repeats_the_mistake(const Puzzle& puzzle, Point move, const std::stop_token& stop) {
    if (puzzle.refuted.empty()) return false;
    analysis::Knowledge knowledge;
    return PositionKey(puzzle.game).are_alike(move, puzzle.refuted[0]) ||
           Examiner(knowledge, stop).loses_to(puzzle.game, move, puzzle.refuted.at(1));
}

/// A four may only put the threat off for a move.
Response after_a_defence(const Puzzle& puzzle, Game after, const std::stop_token& stop) {
    if (!engine::tactics_of(after, puzzle.game.to_move()).four) return {Response::Kind::Solved};
    const std::vector<Point> blocks = engine::by_policy(after, engine::Candidates::Sensible);
    if (blocks.empty()) return {Response::Kind::Solved};
    after.play(blocks.front());
    const bool is_over = after.outcome() || engine::tactics_of(after, after.to_move()).four ||
                         !threat_in(after, full_effort(stop, puzzle.horizon)).wins();
    return {is_over ? Response::Kind::Solved : Response::Kind::GoOn, blocks.front()};
}

}  // namespace

Response respond(const Puzzle& puzzle, Point move, const std::stop_token& stop) {
    const Game& before = puzzle.game;
    if (before.foul(move)) return {.reason = find_reason(before, move, {})};
    Game after = before;
    after.play(move);
    if (const auto& outcome = after.outcome()) {
        const bool is_enough = outcome->winner || puzzle.goal != Puzzle::Goal::Win;
        return {is_enough ? Response::Kind::Solved : Response::Kind::Wrong};
    }
    if (puzzle.goal == Puzzle::Goal::Win) {
        const engine::Solution proof = win_expected_in(puzzle.length - 1, after, before.to_move(), stop);
        if (proof.wins()) return {Response::Kind::GoOn, proof.line.front(), proof.moves};
    }
    if (const std::vector<Point>& line = puzzle.refuted; !line.empty() && line.front() == move)
        return {.reason = find_reason(before, move, {.gets = {line.begin() + 1, line.end()}})};
    // Someone who is looking for a short win is not helped by a long loss.
    const auto horizon = puzzle.goal == Puzzle::Goal::Win ? std::max(puzzle.length, 4) + 1 : puzzle.horizon;
    if (const auto refutation = refutation_of(before, move, full_effort(stop, horizon)); refutation.wins()) {
        const Move better =
            puzzle.goal == Puzzle::Goal::Defend && puzzle.refuted.empty() ? right_move(puzzle, stop) : Move();
        return {.reason = find_reason(before, move, {.gets = refutation.line, .better = better})};
    }
    if (repeats_the_mistake(puzzle, move, stop)) return {};
    switch (puzzle.goal) {
        case Puzzle::Goal::Win: return {.reason = parry_of(puzzle, move, after, stop)};
        case Puzzle::Goal::Defend: return after_a_defence(puzzle, after, stop);
        case Puzzle::Goal::Improve: break;
    }
    return {is_nearly_best(before, move, after, stop) ? Response::Kind::Solved : Response::Kind::Wrong};
}

bool is_right(const Puzzle& puzzle, Point move) {
    const Game after = puzzle.game.after(move);
    if (const auto& outcome = after.outcome()) return outcome->winner == puzzle.game.to_move();
    if (puzzle.goal == Puzzle::Goal::Win)
        return win_expected_in(puzzle.length - 1, after, puzzle.game.to_move(), {}).wins();
    if (puzzle.goal == Puzzle::Goal::Improve) return respond(puzzle, move).kind != Response::Kind::Wrong;
    engine::SolverLimits limits = full_effort({}, puzzle.horizon);
    limits.nodes = Examiner::kThorough / 4;
    if (puzzle.horizon && engine::is_forcing(after)) ++limits.most_moves;
    return engine::solve_vct(after, after.to_move(), limits).verdict == engine::Verdict::None &&
           (puzzle.horizon || !engine::is_forcing(after)) && !repeats_the_mistake(puzzle, move, {});
}

Move right_move(const Puzzle& puzzle, const std::stop_token& stop) {
    const Game& game = puzzle.game;
    if (puzzle.goal == Puzzle::Goal::Win) {
        if (const auto proof = win_expected_in(puzzle.length, game, game.to_move(), stop); proof.wins())
            return proof.line.front();
    } else if (puzzle.goal == Puzzle::Goal::Defend) {
        engine::SolverLimits limits = full_effort(stop, puzzle.horizon);
        limits.nodes = Examiner::kThorough;
        if (const Move defence = find_defence(game, limits)) return defence;
    }
    return engine::assess(game, kSearchNodes, stop).best_move();
}

}  // namespace gomoku::coach
