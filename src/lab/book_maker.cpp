#include "gomoku/lab/book_maker.hpp"

#include <cmath>

#include "gomoku/bots/balance.hpp"
#include "gomoku/rules/notation.hpp"

namespace gomoku::lab {

namespace {

/// How many fourth, fifth and sixth moves the book has.
constexpr std::array<int, 3> kBookWidths{4, 4, 2};

/// Writes the position after all that follows it. Returns its score for the side to move, by minimax.
engine::Score write_book_from(const Game& game, engine::Score estimate, engine::Engine& engine,
                              std::uint64_t nodes, std::ostream& out) {
    engine::Score score = estimate;
    if (const std::size_t ply = game.moves().size() - 3; ply < kBookWidths.size()) {
        const engine::Limits limits{
            .nodes = nodes, .lines = kBookWidths[ply], .among = bots::different_moves(game)};
        score = -engine::kInfinite;
        for (const engine::Line& line : engine.search(game, limits).lines)
            score = std::max(
                score, -write_book_from(game.after(line.moves.front()), -line.score, engine, nodes, out));
    }
    for (const Move& move : game.moves()) out << Namer()(move);
    const double for_black = engine::win_chance(game.to_move() == Colour::Black ? score : -score);
    out << ' ' << std::clamp(std::lround(100 * for_black), 1L, 99L) << std::endl;
    return score;
}

}  // namespace

void write_book(const NamedOpening& opening, std::uint64_t nodes, std::ostream& out) {
    const Point centre = Board().centre();
    engine::Engine engine;
    write_book_from(
        Game(Rule::Renju).after(centre).after(centre + opening.second).after(centre + opening.third), 0,
        engine, nodes, out);
}

}  // namespace gomoku::lab
