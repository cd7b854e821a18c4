#include "gomoku/coach/puzzle.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "gomoku/coach/threats.hpp"
#include "gomoku/engine/engine.hpp"
#include "gomoku/rules/error.hpp"
#include "gomoku/rules/text.hpp"
#include "gomoku/rules/translation.hpp"

namespace gomoku::coach {

using Goal = Puzzle::Goal;

namespace {

constexpr std::uint64_t kSolverNodes = 600'000;

engine::Report search(const Game& game, const std::stop_token& stop) {
    return engine::assess(game, 150'000, stop);
}

engine::Solution solve(const Game& game, Colour attacker, const std::stop_token& stop) {
    return engine::solve_vct(game, attacker, {.nodes = kSolverNodes, .stop = stop});
}

Response respond_to_attack(const Game& after, const std::stop_token& stop) {
    const engine::Report defence = search(after, stop);
    if (engine::is_loss(defence.score())) return {Response::Kind::GoOn, defence.best_move()};
    if (const auto proof = solve(after, opponent(after.to_move()), stop); proof.wins())
        return {Response::Kind::GoOn, proof.line.front()};
    return {};
}

}  // namespace

std::string Puzzle::id() const {
    const Namer namer{Notation::Tournament, game.board().size()};
    const auto stones = [&](Colour colour) {
        std::string names = namer(game.board().points_with(colour));
        std::replace(names.begin(), names.end(), ' ', ',');
        return names.empty() ? "," : names;
    };
    return lower_case(fmt::format("{} {} {} {} {}", rule_set(game.rule()).key, namer.size,
                                  name_of(game.to_move()), stones(Colour::Black), stones(Colour::White)));
}

std::string Puzzle::task() const {
    const bool is_black = game.to_move() == Colour::Black;
    if (goal == Goal::Improve)
        return is_black ? tr("Find a better move for Black") : tr("Find a better move for White");
    if (goal == Goal::Defend) return is_black ? tr("Black must defend") : tr("White must defend");
    const auto moves = static_cast<std::size_t>(length);
    return is_black ? tr_n("Black wins in {count}", "Black wins in {count}", moves)
                    : tr_n("White wins in {count}", "White wins in {count}", moves);
}

int Puzzle::difficulty() const {
    return std::clamp((rating - 400) / 350 + 1, 1, 5);
}

std::string to_line(const Puzzle& puzzle) {
    return fmt::format("{} {} {} {}", puzzle.goal == Goal::Win ? "win" : "defend", puzzle.length,
                       puzzle.rating, puzzle.id());
}

Puzzle puzzle_from(std::string_view line) {
    const auto words = split(line);
    const auto require = [&](bool condition) {
        if (!condition) throw Error(tr("{text} is not a puzzle", {{"text", excerpt(line)}}));
    };
    require(words.size() == 8 && (words[0] == "win" || words[0] == "defend") && rule_named(words[3]));
    const auto number = [&](std::size_t index) {
        const long long value = to_integer(words[index]).value_or(-1);
        require(value >= 0 && value < 10'000);
        return static_cast<int>(value);
    };
    Board board(number(4));
    for (const Colour colour : kColours) {
        for (const std::string_view name : split(words[colour == Colour::Black ? 6 : 7], ",")) {
            board.set(Namer{Notation::Tournament, board.size()}.parse(name).value_or(Point{-1, -1}), colour);
        }
    }
    Game game(rule_named(words[3]).value(), board, words[5] == "white" ? Colour::White : Colour::Black);
    require(!game.outcome());
    return {words[0] == "win" ? Goal::Win : Goal::Defend, number(1), number(2), std::move(game)};
}

std::vector<Puzzle> puzzles_from(std::string_view text) {
    std::vector<Puzzle> puzzles;
    for (const std::string_view line : split(text, "\r\n")) {
        if (!line.starts_with('#')) puzzles.push_back(puzzle_from(line));
    }
    return puzzles;
}

const std::vector<Puzzle>& built_in_puzzles() {
    static const std::vector<Puzzle> puzzles = puzzles_from(built_in_puzzle_text());
    return puzzles;
}

Response respond(Goal goal, const Game& game, Point move, const std::stop_token& stop) {
    Game after = game;
    after.play(move);
    if (const auto& outcome = after.outcome())
        return {outcome->winner == game.to_move() ? Response::Kind::Solved : Response::Kind::Wrong};
    if (goal == Goal::Win) {
        if (Response response = respond_to_attack(after, stop); response.kind != Response::Kind::Wrong)
            return response;
    }
    if (const auto refutation = solve(after, after.to_move(), stop); refutation.wins()) {
        return {Response::Kind::Wrong, Move(), find_reason(game, move, {}, refutation.line, 0)};
    }
    if (goal == Goal::Win) return {};
    if (goal == Goal::Improve) {
        const engine::Report best = search(game, stop);
        const double lost =
            engine::win_chance(best.score()) - engine::win_chance(-search(after, stop).score());
        return {best.best_move() == move || lost < 0.05 ? Response::Kind::Solved : Response::Kind::Wrong};
    }
    // A four only puts the threat off for a move.
    const auto threats = threats_of(after.board(), after.rule(), game.to_move());
    if (!threats.empty() && threats.front().kind == Threat::Kind::Four)
        return {Response::Kind::GoOn, search(after, stop).best_move()};
    return {Response::Kind::Solved};
}

Move right_move(Goal goal, const Game& game, const std::stop_token& stop) {
    const engine::Report report = search(game, stop);
    if (goal == Goal::Win && !engine::is_win(report.score())) {
        if (const auto proof = solve(game, game.to_move(), stop); proof.wins()) return proof.line.front();
    }
    return report.best_move();
}

int rating_for_length(int length) {
    return std::min(180 * length + 140, 1500 + 50 * length);
}

}  // namespace gomoku::coach
