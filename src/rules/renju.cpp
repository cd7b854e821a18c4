#include "gomoku/rules/renju.hpp"

#include <algorithm>

#include "gomoku/rules/lines.hpp"

namespace gomoku {

namespace {

Chain black_chain(const Board& board, Point point, Point step) {
    return chain_through(board, point, step, Colour::Black);
}

/// How many free ends of `chain` would make it exactly five.
int ends_that_make_five(const Board& board, const Chain& chain) {
    int count = 0;
    for (const Point end : {chain.before(), chain.after()}) {
        if (board.is_free(end) && black_chain(board, end, chain.step).length == 5) ++count;
    }
    return count;
}

int fours_in(const Board& board, const Chain& chain) {
    const int ends = ends_that_make_five(board, chain);
    return chain.length == 4 ? std::min(ends, 1) : ends;  // A straight four counts once.
}

std::optional<Foul> judge(Board& board, Point point);

/// Whether one more legal stone, which makes no five, turns `chain` into a straight four.
bool is_real_three(Board& board, const Chain& chain) {
    for (const Point end : {chain.before(), chain.after()}) {
        if (!board.is_free(end)) continue;
        const Chain longer = black_chain(board, end, chain.step);
        if (longer.length != 4) continue;
        board.set(end, Colour::Black);
        const bool straight = ends_that_make_five(board, longer) == 2;
        board.set(end, std::nullopt);
        if (straight && !five_through(board, end, Colour::Black, Rule::Renju) && !judge(board, end))
            return true;
    }
    return false;
}

std::optional<Foul> judge(Board& board, Point point) {
    if (five_through(board, point, Colour::Black, Rule::Renju)) return std::nullopt;
    if (makes_overline(board, point, Colour::Black)) return Foul::Overline;
    board.set(point, Colour::Black);
    int fours = 0;
    int threes = 0;
    for (const Point step : kDirections) {
        const Chain chain = black_chain(board, point, step);
        const int found = fours_in(board, chain);
        fours += found;
        if (found == 0 && is_real_three(board, chain)) ++threes;
    }
    board.set(point, std::nullopt);
    if (fours >= 2) return Foul::DoubleFour;
    if (threes >= 2) return Foul::DoubleThree;
    return std::nullopt;
}

}  // namespace

std::string_view name_of(Foul foul) {
    constexpr std::array<std::string_view, 3> kNames{"overline", "double four", "double three"};
    return kNames.at(static_cast<std::size_t>(foul));
}

std::optional<Foul> foul_at(const Board& board, Point point) {
    Board scratch = board;
    return judge(scratch, point);
}

std::vector<Point> forbidden_points(const Board& board) {
    Board scratch = board;
    std::vector<Point> points = board.free_points();
    std::erase_if(points, [&](Point point) { return !judge(scratch, point); });
    return points;
}

}  // namespace gomoku
