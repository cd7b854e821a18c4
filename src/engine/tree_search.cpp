#include "gomoku/engine/tree_search.hpp"

#include <algorithm>
#include <bit>
#include <utility>

#include "gomoku/engine/fours.hpp"
#include "gomoku/engine/moves.hpp"

namespace gomoku::engine {

namespace {

/// Sixteen times the base-2 logarithm, linear between powers of two so that it needs no floating point.
constexpr int log2_sixteenths(int value) {
    const int whole = 31 - std::countl_zero(static_cast<unsigned>(value));
    return 16 * whole + ((value * 16) >> whole) - 16;
}

}  // namespace

TreeSearch::TreeSearch(Position position, const Evaluator& evaluator, const Tuning& tuning, Memory& memory,
                       std::function<bool(std::uint64_t)> should_stop)
    : position_(std::move(position)),
      evaluator_(evaluator),
      tuning_(tuning),
      memory_(memory),
      should_stop_(std::move(should_stop)),
      frames_(kMostPlies + 2) {
    evaluator_.start(position_, frame(0).appraisal);
}

std::vector<MoveQueue::Rated> TreeSearch::ordered(const Cells& moves) {
    evaluator_.score(position_, frame(0).appraisal);
    MoveQueue queue;
    fill(queue, moves, 0);
    return queue.pop_all();
}

Score TreeSearch::score_move(Cell cell, Score alpha, Score beta, int depth) {
    frame(1).line.resize(0);
    if ((position_.threats(cell, position_.to_move()) & kFive) != 0) return win_in(1);
    return after(cell, alpha, beta, depth, 0, beta - alpha == 1);
}

int TreeSearch::reduction(int depth, int number, int gap) const {
    const int late = log2_sixteenths(depth / kPly + 1) * log2_sixteenths(number);
    return late * tuning_.reduce_late / 2048 + gap * tuning_.reduce_gap / 256;
}

bool TreeSearch::must_stop() {
    if (nodes() >= next_check_ && !stopped_) {
        next_check_ = nodes() + 256;
        stopped_ = should_stop_(nodes());
    }
    return stopped_;
}

Score TreeSearch::after(Cell cell, Score alpha, Score beta, int depth, int ply, bool expects_cut) {
    memory_.prefetch(position_.key_after(cell));
    position_.play(cell);
    frame(ply + 1).played = cell;
    const Score score = -search({-beta, -alpha, depth, ply + 1, expects_cut});
    position_.undo(cell);
    return score;
}

Score TreeSearch::search(Node node) {
    Frame& here = frame(node.ply);
    here.line.resize(0);
    if (const int plies = proven_plies(position_); plies != 0)
        return plies > 0 ? win_in(node.ply + plies) : loss_in(node.ply - plies);
    if (position_.free_count() == 0 || node.ply >= kMostPlies || must_stop()) return 0;
    // No line from here beats a five that is already nearer.
    if (node.alpha >= win_in(node.ply + 3)) return node.alpha;
    if (node.beta <= loss_in(node.ply + 4)) return node.beta;
    if (position_.has(opponent(position_.to_move()), kFive)) return answer_four(node);

    const auto known = memory_.recall(position_.key(), node.ply);
    if (known && !node.is_principal() && (known->at_least(node.beta) || known->at_most(node.alpha))) {
        const bool proven = known->at_least(kDecided) || known->at_most(-kDecided);
        if (proven || known->depth >= node.depth) return known->score;
    }
    evaluator_.follow(position_, here.played, frame(node.ply - 1).appraisal, here.appraisal);
    Score estimate = evaluator_.score(position_, here.appraisal);
    if (known && !is_decided(known->score) && (known->at_least(estimate) || known->at_most(estimate)))
        estimate = known->score;
    if (node.depth <= 0) return leaf(node, estimate);
    if (const auto pruned = prune(node, estimate)) return *pruned;
    if (!known) {
        if (const int plies = quick_fours(position_); plies != 0) return win_in(node.ply + plies);
    }
    if ((!known || known->move == kNoCell) && node.depth > 3 * kPly) node.depth -= tuning_.unknown_cost;
    frame(node.ply + 2).killer = kNoCell;
    return expand(node, known);
}

Score TreeSearch::answer_four(const Node& node) {
    Frame& here = frame(node.ply);
    evaluator_.follow(position_, here.played, frame(node.ply - 1).appraisal, here.appraisal);
    const Cell block = position_.find(opponent(position_.to_move()), kFive);
    const Score score = after(block, node.alpha, node.beta, node.depth - tuning_.forced_cost, node.ply,
                              !node.is_principal() && !node.expects_cut);
    if (node.is_principal()) extend_line(node.ply, block);
    return score;
}

Score TreeSearch::leaf(const Node& node, Score estimate) {
    if (estimate >= node.beta) return estimate;
    const int plies = quick_fours(position_);
    return plies != 0 ? win_in(node.ply + plies) : estimate;
}

std::optional<Score> TreeSearch::prune(const Node& node, Score estimate) {
    if (node.is_principal() || is_decided(node.beta)) return std::nullopt;
    const Colour them = opponent(position_.to_move());
    const bool threatened = position_.has(them, kOpenFour) || position_.has(them, kFourThree);
    const int futility = tuning_.futility_base + tuning_.futility_slope * node.depth / kPly +
                         (threatened ? tuning_.futility_threatened : 0);
    if (estimate - futility >= node.beta) return (estimate + node.beta) / 2;
    if (estimate + tuning_.razor_base + tuning_.razor_slope * node.depth / kPly <= node.alpha)
        return leaf(node, estimate);
    return std::nullopt;
}

Score TreeSearch::expand(const Node& node, const std::optional<Recollection>& known) {
    Tally tally;
    Cells moves;
    const int plies_if_ignored = defences(position_, moves);
    const bool defending = plies_if_ignored != 0;
    if (defending) tally.best = loss_in(node.ply + plies_if_ignored);
    const int depth = node.depth - (defending ? tuning_.defence_cost : kPly);

    // The remembered move often cuts off at once, which saves rating the others. Keys can collide.
    const Cell first = known ? known->move : kNoCell;
    const bool has_first = position_.is_free(first) && !position_.is_foul(first);
    // A move must still cost something, or a line of only moves would never end.
    const int first_depth =
        has_first ? std::min(depth + singular_extension(node, *known), node.depth - 1) : 0;
    if (!has_first || !try_move(node, first, first_depth, 0, tally)) {
        if (!defending) nearby_moves(position_, moves);
        try_queue(node, moves, depth, defending, tally);
    }
    if (stopped_) return 0;
    if (tally.best == -kInfinite) return node.excluded != kNoCell ? node.alpha : 0;
    if (node.excluded != kNoCell) return tally.best;
    if (tally.best >= node.beta && tally.best_move != kNoCell) learn(node, tally);
    const Bound bound = tally.best >= node.beta   ? Bound::Lower
                        : tally.best > node.alpha ? Bound::Exact
                                                  : Bound::Upper;
    memory_.store(position_.key(), node.ply, {tally.best_move, tally.best, node.depth, bound});
    return tally.best;
}

int TreeSearch::singular_extension(const Node& node, const Recollection& known) {
    if (node.depth < tuning_.singular_depth || known.bound == Bound::Upper || is_decided(known.score) ||
        known.depth < node.depth - 3 * kPly)
        return 0;
    const Score bar = known.score - tuning_.singular_margin * node.depth / kPly;
    const Score others =
        expand({bar - 1, bar, node.depth / 2, node.ply, node.expects_cut, known.move}, std::nullopt);
    return others < bar ? tuning_.singular_bonus : 0;
}

void TreeSearch::fill(MoveQueue& queue, const Cells& moves, int ply) {
    Table<int, kMostPoints> ratings;
    evaluator_.rate(position_, frame(ply).appraisal, moves, ratings.values.data());
    const Colour us = position_.to_move();
    const Cell killer = frame(ply).killer;
    for (int i = 0; i < moves.size(); ++i) {
        const int bonus = history_(us, moves[i]) * tuning_.history_weight / History::kBound +
                          (moves[i] == killer ? tuning_.killer_bonus : 0);
        queue.push(moves[i], ratings[i] + bonus);
    }
}

void TreeSearch::try_queue(const Node& node, const Cells& moves, int depth, bool defending, Tally& tally) {
    if (moves.empty()) return;
    MoveQueue queue;
    fill(queue, moves, node.ply);
    const Colour us = position_.to_move();
    const Cell done = tally.tried.empty() ? node.excluded : tally.tried[0];
    const int most_moves =
        (tuning_.count_base + tuning_.count_slope * node.depth / kPly) / 16 * (node.is_principal() ? 2 : 1);
    const int widest_gap = tuning_.gap_base + tuning_.gap_slope * node.depth / kPly;
    std::optional<int> top_rating;
    while (!queue.empty()) {
        const auto [cell, rating] = queue.pop();
        // While every move has lost, the next one is in effect the first.
        if (!top_rating || (is_loss(tally.best) && !tally.tried.empty())) top_rating = rating;
        if (cell == done) continue;
        const int gap = *top_rating - rating;
        const Threats made = position_.threats(cell, us);
        // Only a node that has a way out may skip moves, so pruning never proves a loss.
        if (!is_loss(tally.best)) {
            if (!defending && (tally.tried.size() >= most_moves || gap > widest_gap)) return;
            if (defending && (made & kFour) != 0 && gap > widest_gap) continue;
        }
        int reduce = 0;
        if (!tally.tried.empty()) {
            reduce = reduction(node.depth, tally.tried.size() + 1, gap) +
                     (node.expects_cut ? tuning_.reduce_cut : 0) -
                     (node.is_principal() ? tuning_.reduce_pv : 0) -
                     (defending || (made & kOpenThree) != 0 ? tuning_.reduce_threat : 0);
        }
        if (try_move(node, cell, depth, std::clamp(reduce, 0, std::max(depth, 0)), tally)) return;
    }
}

/// Returns whether the node is finished.
bool TreeSearch::try_move(const Node& node, Cell cell, int depth, int reduction, Tally& tally) {
    const Score alpha = std::max(node.alpha, tally.best);
    const bool needs_window = node.is_principal() && tally.tried.empty();
    tally.tried.push(cell);
    Score score = alpha + 1;
    if (reduction > 0) score = after(cell, alpha, alpha + 1, depth - reduction, node.ply, true);
    if (score > alpha && !needs_window)
        score = after(cell, alpha, alpha + 1, depth, node.ply, !node.expects_cut);
    if (needs_window || (score > alpha && score < node.beta))
        score = after(cell, std::min(alpha, node.beta - 1), node.beta, depth, node.ply, false);
    if (stopped_) return true;
    if (score > tally.best) {
        tally.best = score;
        if (score > node.alpha) {
            tally.best_move = cell;
            if (node.is_principal()) extend_line(node.ply, cell);
        }
    }
    return tally.best >= node.beta;
}

void TreeSearch::learn(const Node& node, const Tally& tally) {
    const int bonus = std::min(64 + node.depth * 6, History::kBound / 4);
    for (const Cell cell : tally.tried)
        history_.reward(position_.to_move(), cell, cell == tally.best_move ? bonus : -bonus / 2);
    frame(node.ply).killer = tally.best_move;
}

void TreeSearch::extend_line(int ply, Cell cell) {
    auto& line = frame(ply).line;
    line.resize(0);
    line.push(cell);
    for (const Cell next : frame(ply + 1).line) line.push(next);
}

}  // namespace gomoku::engine
