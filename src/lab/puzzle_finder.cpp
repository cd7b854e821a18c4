#include "gomoku/lab/puzzle_finder.hpp"

#include <algorithm>

#include "gomoku/base/error.hpp"
#include "gomoku/coach/combination.hpp"
#include "gomoku/coach/defence.hpp"
#include "gomoku/coach/response.hpp"

namespace gomoku::lab {

using coach::Motif;
using coach::Puzzle;

namespace {

constexpr int kLongestWin = 8;
constexpr int kLongestThreat = 5;
constexpr std::size_t kMostDefences = 8;

engine::SolverLimits quickly_within(int moves) {
    return {.nodes = 20'000, .most_moves = moves};
}

bool is_clear_of_the_edge(const Board& board, const std::vector<Point>& points) {
    return std::all_of(points.begin(), points.end(),
                       [&](Point point) { return distance(point, board.centre()) < board.size() / 2; });
}

/// Fours that the defender plays only to last longer make a length misleading.
bool is_drawn_out(const Game& game, const engine::Solution& win) {
    const std::vector<coach::Step> steps = coach::steps_of(game, win.line, game.to_move());
    return std::any_of(steps.begin(), steps.end(), [](const coach::Step& step) {
        return !step.is_attackers && coach::has_four(step.effect.makes.shape) && !step.effect.blocks;
    });
}

/// A move that the eye passes over makes a puzzle harder, and so does a full board.
int surprise(const Game& game, Point answer) {
    const std::vector<Point> order = engine::by_policy(game);
    const auto place = std::find(order.begin(), order.end(), answer);
    return 40 * static_cast<int>(std::min<std::ptrdiff_t>(place - order.begin(), 6)) +
           5 * game.board().stone_count() - 100;
}

std::optional<Puzzle> win_puzzle(const Game& game, const engine::Solution& win, const Wanted& wanted) {
    const Colour us = game.to_move();
    const Motif motif = coach::motif_of(game, win.line);
    Puzzle puzzle{Puzzle::Goal::Win, win.moves, 0, game, motif};
    if (!wanted(puzzle) || std::ssize(win.line) != 2 * win.moves - 1 ||
        !is_clear_of_the_edge(game.board(), win.line) || is_drawn_out(game, win))
        return std::nullopt;
    // A position that wins by itself is no puzzle, and neither is a block that has to be played anyway.
    if (engine::solve_vct(game.after(Move()), us, quickly_within(kLongestWin)).wins() ||
        (win.moves > 1 && engine::tactics_of(game, opponent(us)).four))
        return std::nullopt;
    if (win.moves == 1) return puzzle;
    if (engine::solve_vct(game, us, {.nodes = 300'000, .most_moves = win.moves - 1}).verdict !=
        engine::Verdict::None)
        return std::nullopt;
    int answers = 0;
    for (const Point move : engine::by_policy(game, engine::Candidates::Sensible)) {
        if (engine::solve_vct(game.after(move), us, quickly_within(win.moves - 1)).wins() && ++answers > 2)
            return std::nullopt;
    }
    return puzzle;
}

/// The moves that hold, or none if they are too many for a puzzle.
std::vector<Point> few_defences(const Game& game) {
    std::vector<Point> defences;
    for (const Point move : engine::by_policy(game, engine::Candidates::Sensible)) {
        if (coach::holds(game, move, {.nodes = 10'000})) defences.push_back(move);
        if (defences.size() > kMostDefences) return {};
    }
    return defences;
}

Motif defence_motif(const Game& game, Motif threat, const std::vector<Point>& defences) {
    const auto blocks = [&](Point move) { return coach::effect_of(game, move).blocks.has_value(); };
    const auto is_four = [&](Point move) {
        return coach::has_four(coach::effect_of(game, move).makes.shape);
    };
    if (threat == Motif::Five) return Motif::UnblockedFour;
    if (std::all_of(defences.begin(), defences.end(), is_four)) return Motif::CounterFour;

    if (threat != Motif::OpenFour) return threat;
    const std::vector<Point> tries = engine::by_policy(game, engine::Candidates::Sensible);
    const bool has_choice = std::count_if(tries.begin(), tries.end(), blocks) > 1;
    return has_choice && std::count_if(defences.begin(), defences.end(), blocks) == 1 ? Motif::WrongEnd
                                                                                      : Motif::UnblockedThree;
}

/// Plays the hints through, and requires that the solver then rules out every win by threats.
bool is_proved_safe(Puzzle puzzle) {
    for (int moves = 0; moves < 3; ++moves) {
        const Point move = coach::right_move(puzzle).value();
        const coach::Response response = coach::respond(puzzle, move);
        if (response.kind == coach::Response::Kind::Wrong) return false;
        puzzle.game.play(move);
        if (response.reply) puzzle.game.play(response.reply);
        if (response.kind == coach::Response::Kind::GoOn) continue;
        if (response.reply) puzzle.game.play(Move());
        return engine::solve_vct(puzzle.game, puzzle.game.to_move(), {.nodes = 100'000}).verdict ==
               engine::Verdict::None;
    }
    return false;
}

std::optional<Puzzle> defence_puzzle(const Game& game, const Wanted& wanted) {
    const engine::Solution threat = coach::threat_in(game, quickly_within(kLongestThreat));
    if (!threat.wins() || !is_clear_of_the_edge(game.board(), threat.line) ||
        is_drawn_out(game.after(Move()), threat))
        return std::nullopt;
    const Motif combination = coach::motif_of(game.after(Move()), threat.line);
    Puzzle puzzle{Puzzle::Goal::Defend, threat.moves, 0, game, combination};
    const std::vector<Point> defences = few_defences(game);
    if (defences.empty()) return std::nullopt;
    puzzle.motif = defence_motif(game, combination, defences);
    const auto is_promising = [&](Point move) {
        const Game after = game.after(move);
        return puzzle.motif == Motif::CounterFour ||
               engine::solve_vct(after, after.to_move(), {.nodes = 10'000}).verdict == engine::Verdict::None;
    };
    if (!wanted(puzzle) || std::none_of(defences.begin(), defences.end(), is_promising) ||
        engine::solve_vct(game, game.to_move(), {.nodes = 100'000}).wins() || !is_proved_safe(puzzle))
        return std::nullopt;
    return puzzle;
}

}  // namespace

int rating_of(const Puzzle& puzzle) {
    const Game& game = puzzle.game;
    const int unexpected = surprise(game, coach::right_move(puzzle).value());
    if (puzzle.goal == Puzzle::Goal::Win)
        return coach::rating_for(puzzle.motif.value(), puzzle.length) + unexpected;
    const engine::Solution threat = coach::threat_in(game, {.nodes = 300'000, .most_moves = puzzle.length});
    if (!threat.wins()) throw Error("no threat is found in " + to_line(puzzle));
    const std::size_t found = few_defences(game).size();
    const auto defences = static_cast<int>(found == 0 ? kMostDefences : found);
    const bool is_plain = puzzle.motif == Motif::UnblockedFour || puzzle.motif == Motif::UnblockedThree;
    const bool is_subtle = puzzle.motif == Motif::WrongEnd || puzzle.motif == Motif::CounterFour;
    return coach::rating_for(coach::motif_of(game.after(Move()), threat.line), puzzle.length) + unexpected +
           (is_plain ? 0 : 420 - 50 * defences) + (is_subtle ? 250 : 0);
}

std::optional<Puzzle> puzzle_in(const Game& game, const Wanted& wanted) {
    const Board& board = game.board();
    for (const Colour colour : kColours) {
        if (!is_clear_of_the_edge(board, board.points_with(colour))) return std::nullopt;
    }
    const engine::Solution win = engine::solve_vct(game, game.to_move(), {.nodes = 5'000});
    if (!win.wins()) return defence_puzzle(game, wanted);
    const engine::Solution quickest =
        engine::solve_quickest(game, game.to_move(), quickly_within(kLongestWin));
    return quickest.wins() ? win_puzzle(game, quickest, wanted) : std::nullopt;
}

}  // namespace gomoku::lab
