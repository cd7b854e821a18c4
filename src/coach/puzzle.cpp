#include "gomoku/coach/puzzle.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "gomoku/base/error.hpp"
#include "gomoku/base/text.hpp"
#include "gomoku/base/translation.hpp"
#include "gomoku/rules/notation.hpp"

namespace gomoku::coach {

using Goal = Puzzle::Goal;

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
    return std::clamp((rating - 400) / 300 + 1, 1, kHardest);
}

std::string to_line(const Puzzle& puzzle) {
    std::string line = fmt::format("{} {} {} {}", puzzle.goal == Goal::Win ? "win" : "defend", puzzle.length,
                                   puzzle.rating, puzzle.id());
    if (puzzle.motif) line += fmt::format(" {}", info_of(*puzzle.motif).key);
    if (puzzle.motif && puzzle.horizon) line += fmt::format(" {}", *puzzle.horizon);
    return line;
}

Puzzle puzzle_from(std::string_view line) {
    const auto words = split(line);
    const auto require = [&](bool condition) {
        if (!condition) throw Error(tr("{text} is not a puzzle", {{"text", excerpt(line)}}));
    };
    require(words.size() >= 8 && words.size() <= 10 && (words[0] == "win" || words[0] == "defend") &&
            rule_named(words[3]));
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
    Puzzle puzzle{words[0] == "win" ? Goal::Win : Goal::Defend, number(1), number(2), std::move(game)};
    if (words.size() > 8) {
        puzzle.motif = motif_named(words[8]);
        require(puzzle.motif.has_value());
    }
    if (words.size() > 9) puzzle.horizon = number(9);
    return puzzle;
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

bool PuzzleFilter::admits(const Puzzle& puzzle) const {
    return (!motif || puzzle.motif == motif) && (!rule || puzzle.game.rule() == rule) &&
           (!difficulty || puzzle.difficulty() == difficulty);
}

std::size_t PuzzleFilter::count() const {
    const std::vector<Puzzle>& all = built_in_puzzles();
    return static_cast<std::size_t>(
        std::count_if(all.begin(), all.end(), [this](const Puzzle& puzzle) { return admits(puzzle); }));
}

int rating_for(Motif combination, int length) {
    // A four has one answer, and a three has several.
    return 180 * length + 140 + (combination == Motif::Threats || combination == Motif::FoulTrap ? 300 : 0);
}

}  // namespace gomoku::coach
