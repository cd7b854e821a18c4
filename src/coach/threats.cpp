#include "gomoku/coach/threats.hpp"

#include <algorithm>

#include "gomoku/rules/fouls.hpp"
#include "gomoku/rules/lines.hpp"

namespace gomoku::coach {

namespace {

void add(std::vector<Threat>& threats, Threat::Kind kind, Colour owner, const Chain& chain, Point gap) {
    std::vector<Point> stones = chain.points();
    std::erase(stones, gap);
    const auto same = std::find_if(threats.begin(), threats.end(),
                                   [&](const Threat& threat) { return threat.stones == stones; });
    if (same == threats.end()) {
        threats.push_back({kind, owner, stones, {gap}});
    } else {
        same->next.push_back(gap);
    }
}

bool makes_open_four(Board board, Rule rule, Colour owner, const Chain& chain, Point gap) {
    if (foul_at(board, gap, owner, rule)) return false;
    board.set(gap, owner);
    return wins_at_both_ends(board, chain, owner, rule);
}

}  // namespace

std::vector<Threat> threats_of(const Board& board, Rule rule, Colour owner) {
    std::vector<Threat> threats;
    for (const Point gap : board.free_points()) {
        for (const Point step : kDirections) {
            const Chain chain = chain_through(board, gap, step, owner);
            if (is_five(board, chain, owner, rule)) {
                add(threats, Threat::Kind::Four, owner, chain, gap);
            } else if (chain.length == 4 && makes_open_four(board, rule, owner, chain, gap)) {
                add(threats, Threat::Kind::OpenThree, owner, chain, gap);
            }
        }
    }
    std::stable_partition(threats.begin(), threats.end(),
                          [](const Threat& threat) { return threat.kind == Threat::Kind::Four; });
    return threats;
}

}  // namespace gomoku::coach
