#include "gomoku/engine/root_search.hpp"

#include <algorithm>

#include "gomoku/base/random.hpp"

namespace gomoku::engine {

RootSearch::RootSearch(TreeSearch& tree, const Cells& moves, const Limits& limits, const Tuning& tuning)
    : tree_(tree),
      lines_(static_cast<std::size_t>(std::clamp(limits.lines, 1, moves.size()))),
      tuning_(tuning) {
    const auto order = tree_.ordered(moves);
    Random random(limits.seed);
    for (const auto& move : order)
        root_moves_.push_back(
            {move.cell, order.front().priority - move.priority, random.between(0, limits.root_noise)});
}

Score RootSearch::score_with_bonus(const RootMove& move, Score alpha, Score beta, int depth) {
    const auto shifted = [](Score score, Score by) { return is_decided(score) ? score : score + by; };
    const Score low = shifted(alpha, -move.bonus);
    const Score high = std::max(shifted(beta, -move.bonus), low + 1);
    return shifted(tree_.score_move(move.cell, low, high, depth), move.bonus);
}

void RootSearch::deepen(int depth) {
    std::size_t done = 0;
    for (; done < lines_; ++done) {
        aspiration_search(done, depth);
        if (tree_.stopped()) break;
    }
    // The rest still have the last iteration's scores, but this one has found them no better.
    for (std::size_t rank = done; done > 0 && rank < lines_; ++rank)
        root_moves_[rank].score = std::min(root_moves_[rank].score, root_moves_[done - 1].score);
    std::stable_sort(root_moves_.begin(), root_moves_.begin() + static_cast<std::ptrdiff_t>(lines_),
                     [](const RootMove& a, const RootMove& b) { return a.score > b.score; });
}

/// Finds the best move from `rank` on (MultiPV), in an aspiration window that widens until it holds the
/// score.
void RootSearch::aspiration_search(std::size_t rank, int depth) {
    const Score expected = root_moves_[rank].score;
    int margin = depth < 4 || is_decided(expected) ? 2 * kInfinite : std::max(tuning_.aspiration, 1);
    Score alpha = std::max(expected - margin, -kInfinite);
    Score beta = std::min(expected + margin, kInfinite);
    while (true) {
        const Score score = search(rank, alpha, beta, depth * kPly);
        if (tree_.stopped() || (score > alpha && score < beta)) return;
        margin = is_decided(score) ? 2 * kInfinite : std::min(2 * margin, 2 * kInfinite);
        if (score <= alpha) {
            alpha = std::max(score - margin, -kInfinite);
        } else {
            beta = std::min(score + margin, kInfinite);
        }
    }
}

Score RootSearch::search(std::size_t rank, Score alpha, Score beta, int depth) {
    Score best = -kInfinite;
    const int full = depth - kPly;
    const int widest_gap = tuning_.root_gap_base + tuning_.root_gap_slope * depth / kPly;
    for (std::size_t index = rank; index < root_moves_.size() && best < beta; ++index) {
        RootMove& move = root_moves_[index];
        // Policy pruning: after one look, an unlikely move waits for a deeper iteration. It may yet be the
        // only way out, or a quicker win.
        const bool is_unlikely = depth > kPly && move.gap > widest_gap && move.score == -kInfinite;
        if (is_unlikely && !is_decided(best)) continue;
        Score score = alpha + 1;
        // Principal variation search, with milder late move reductions than below the root.
        if (index > rank) {
            const int reduction =
                std::min(tree_.reduction(depth, static_cast<int>(index - rank) + 1, move.gap) * 3 / 4, full);
            score = score_with_bonus(move, alpha, alpha + 1, full - reduction);
            if (score > alpha && reduction > 0) score = score_with_bonus(move, alpha, alpha + 1, full);
        }
        if (score > alpha && (score < beta || index == rank))
            score = score_with_bonus(move, alpha, beta, full);
        if (tree_.stopped()) break;
        best = std::max(best, score);
        if (score <= alpha) continue;
        alpha = move.score = score;
        move.continuation = score < beta ? tree_.continuation() : tree_.continuation_in_table(move.cell);
        const auto place = root_moves_.begin() + static_cast<std::ptrdiff_t>(index);
        std::rotate(root_moves_.begin() + static_cast<std::ptrdiff_t>(rank), place, place + 1);
    }
    return best;
}

std::vector<Line> RootSearch::lines() const {
    std::vector<Line> lines;
    for (std::size_t rank = 0; rank < lines_; ++rank) {
        Line line{root_moves_[rank].score, {point_of(root_moves_[rank].cell)}};
        for (const Cell cell : root_moves_[rank].continuation) line.moves.push_back(point_of(cell));
        lines.push_back(line);
    }
    return lines;
}

}  // namespace gomoku::engine
