#include "gomoku/analysis/findings.hpp"

#include <algorithm>
#include <tuple>

namespace gomoku::analysis {

Candidate candidate_of(const Fact& fact, Colour mover) {
    Candidate candidate{{fact.line.begin(), fact.line.end()}, fact.proof};
    if (fact.proof || !fact.estimate) return candidate;
    const engine::Score score = fact.estimate->score;
    candidate.chance = engine::win_chance(score);
    candidate.draw = engine::chances_of(score, fact.estimate->drawishness).draw;
    if (engine::is_decided(score))
        candidate.foreseen = {engine::is_win(score) ? mover : opponent(mover),
                              (engine::plies_to_five(score) + 1) / 2};
    return candidate;
}

std::vector<Fact> best_known(Knowledge& knowledge, const Game& game, std::size_t count,
                             const std::vector<Point>& among, int depth) {
    const PositionKey position(game);
    std::vector<Fact> facts = knowledge.of_moves(game);
    std::erase_if(facts, [&](const Fact& fact) {
        const Point move = fact.line.front();
        return among.empty() ? position.usual(move) != move : std::ranges::count(among, move) == 0;
    });
    depth = std::max(depth, knowledge.of(game).estimate.value_or(Estimate()).depth);
    // A search keeps only its best moves, so one from a shallower search has been found wanting since.
    const auto merit = [&](const Fact& fact) {
        const Estimate estimate = fact.estimate.value_or(Estimate{-engine::kInfinite});
        const int result = !fact.proof ? 0
                           : fact.proof->winner == game.to_move()
                               ? 1'000 - fact.proof->moves
                               : std::min(fact.proof->moves, ForcedWin::kMostSeen) - 1'000;
        return std::tuple(result, std::min(estimate.depth, depth), estimate.score,
                          fact.proof ? fact.proof->moves : 0);
    };
    std::ranges::stable_sort(facts, std::greater(), merit);
    facts.resize(std::min(facts.size(), count));
    // A move that was found wanting must not come out as the best, whatever it once scored.
    for (std::size_t rank = 1; rank < facts.size(); ++rank) {
        std::optional<Estimate>& estimate = facts[rank].estimate;
        const Fact& above = facts[rank - 1];
        if (estimate && above.estimate && !above.proof)
            estimate->score = std::min(estimate->score, above.estimate->score);
    }
    const auto is_lost = [&](const Fact& fact) { return fact.is_won_by(opponent(game.to_move())); };
    std::ranges::stable_sort(std::ranges::find_if(facts, is_lost), facts.end(), std::greater(),
                             [](const Fact& fact) { return fact.proof.value().moves; });
    return facts;
}

}  // namespace gomoku::analysis
