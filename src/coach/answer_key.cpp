#include "gomoku/coach/answer_key.hpp"

#include <algorithm>

#include "gomoku/coach/defence.hpp"
#include "gomoku/coach/examiner.hpp"
#include "gomoku/coach/problem_set.hpp"

namespace gomoku::coach {

namespace {

template <class IsAnswer>
void collect_answers(AnswerKey& key, const std::vector<Point>& moves, const std::stop_token& stop,
                     IsAnswer is_answer) {
    for (const Point move : moves) {
        if (key.has_more || stop.stop_requested()) return;
        if (std::ranges::count(key.answers, move) > 0 || !is_answer(move)) continue;
        key.has_more = key.answers.size() == AnswerKey::kMostAnswers;
        if (!key.has_more) key.answers.push_back(move);
    }
}

AnswerKey key_to_win(const Game& game, const std::stop_token& stop) {
    const engine::Solution win =
        engine::solve_quickest(game, game.to_move(), {.nodes = Examiner::kThorough, .stop = stop});
    if (!win.wins()) return {problem_at(game)};
    AnswerKey key{{Puzzle::Goal::Win, win.moves, 0, game}, {win.line.front()}, false, win.line};
    const auto wins_as_quickly = [&](Point move) {
        const Game after = game.after(move);
        if (const auto& outcome = after.outcome()) return outcome->winner == game.to_move();
        const engine::SolverLimits limits{
            .nodes = Examiner::kThorough / 4, .stop = stop, .most_moves = win.moves - 1};
        return win.moves > 1 && engine::solve_vct(after, game.to_move(), limits).wins();
    };
    collect_answers(key, engine::by_policy(game), stop, wins_as_quickly);
    return key;
}

/// The forced block of a four, if the threat is still there after that.
Move block_that_renews(const Game& game, Point move, const engine::SolverLimits& limits) {
    const Game after = game.after(move);
    if (after.outcome() || !engine::is_forcing(after)) return std::nullopt;
    for (const Point block : engine::by_policy(after, engine::Candidates::Sensible)) {
        if (const Game blocked = after.after(block); !blocked.outcome() && threat_in(blocked, limits).wins())
            return block;
    }
    return std::nullopt;
}

AnswerKey key_to_defence(const Game& game, const std::stop_token& stop) {
    AnswerKey key{problem_at(game)};
    const engine::SolverLimits thorough{.nodes = Examiner::kThorough, .stop = stop};
    // As hard as a pupil's move is tried, so that no printed answer is called wrong.
    const engine::SolverLimits utmost{.nodes = Examiner::kUtmost, .stop = stop};
    const engine::Solution threat = threat_in(game, thorough);
    if (!threat.wins()) return key;
    std::vector<Point> moves = engine::by_policy(game, engine::Candidates::Sensible);
    put_fours_last(game, moves);
    // A four that leaves the threat standing is an answer only where no defence does without one.
    for (const bool may_delay : {false, true}) {
        if (!key.answers.empty()) break;
        collect_answers(key, moves, stop, [&](Point move) {
            return block_that_renews(game, move, thorough).has_value() == may_delay &&
                   holds(game, move, utmost);
        });
    }
    if (key.answers.empty()) return key;
    key.problem.goal = Puzzle::Goal::Defend;
    key.problem.length = threat.moves;
    Game position = game;
    for (Move move = key.answers.front(); move; move = find_defence(position, utmost)) {
        key.line.push_back(*move);
        const Move block = block_that_renews(position, *move, thorough);
        if (!block) break;
        key.line.push_back(*block);
        position = position.after(move).after(block);
    }
    return key;
}

}  // namespace

AnswerKey answer_key(const Puzzle& problem, const std::stop_token& stop) {
    if (problem.game.outcome()) return {problem_at(problem.game)};
    const bool is_win = problem.goal == Puzzle::Goal::Win;
    const AnswerKey key = (is_win ? key_to_win : key_to_defence)(problem.game, stop);
    return key.answers.empty() ? (is_win ? key_to_defence : key_to_win)(problem.game, stop) : key;
}

std::string verdict_on(const AnswerKey& key, const Namer& namer) {
    if (key.problem.game.outcome()) return tr("No answer: the game is over.");
    if (key.answers.empty())
        return tr("No answer: the solver finds no win, and no threat that can be stopped.");
    const Argument moves{"moves", namer(key.answers) + (key.has_more ? " …" : "")};
    return key.answers.size() == 1 ? tr("One answer: {moves}", {moves})
                                   : tr("Several answers: {moves}", {moves});
}

}  // namespace gomoku::coach
