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

AnswerKey key_to_win(const Game& game, const engine::Solution& win, const std::stop_token& stop) {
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

AnswerKey key_to_defence(const Game& game, const std::stop_token& stop) {
    AnswerKey key{problem_at(game)};
    const engine::Solution threat = threat_in(game, {.nodes = Examiner::kThorough, .stop = stop});
    if (!threat.wins()) return key;
    std::vector<Point> moves = engine::by_policy(game, engine::Candidates::Sensible);
    put_fours_last(game, moves);
    // As hard as a pupil's move is tried, so that no printed answer is called wrong.
    collect_answers(key, moves, stop, [&](Point move) {
        return holds(game, move, {.nodes = Examiner::kUtmost, .stop = stop});
    });
    if (key.answers.empty()) return key;
    key.problem.goal = Puzzle::Goal::Defend;
    key.problem.length = threat.moves;
    key.line = {key.answers.front()};
    return key;
}

}  // namespace

AnswerKey answer_key(const Game& game, const std::stop_token& stop) {
    if (game.outcome()) return {problem_at(game)};
    const engine::Solution win =
        engine::solve_quickest(game, game.to_move(), {.nodes = Examiner::kThorough, .stop = stop});
    return win.wins() ? key_to_win(game, win, stop) : key_to_defence(game, stop);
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
