#include "gomoku/engine/tree_search.hpp"

#include <algorithm>
#include <bit>
#include <utility>

#include "gomoku/engine/moves.hpp"
#include "gomoku/engine/vcf.hpp"

namespace gomoku::engine {

namespace {

/// Sixteen times the base-2 logarithm, linear between powers of two so that it needs no floating point.
constexpr int log2_sixteenths(int value) {
    const int whole = 31 - std::countl_zero(static_cast<unsigned>(value));
    return 16 * whole + ((value * 16) >> whole) - 16;
}

constexpr int for_depth(int base, int slope, int depth) {
    return base + slope * depth / kPly;
}

}  // namespace

TreeSearch::TreeSearch(Position position, const Network& network, const Kernels& kernels,
                       const Tuning& tuning, TranspositionTable& table,
                       std::function<bool(std::uint64_t)> should_stop)
    : position_(std::move(position)),
      evaluator_(position_, kMostPlies, network, kernels),
      tuning_(tuning),
      table_(table),
      should_stop_(std::move(should_stop)),
      stack_(kMostPlies + 2) {}

std::vector<MovePicker::Scored> TreeSearch::ordered(const Cells& moves) {
    return order(moves, 0).pop_all();
}

Score TreeSearch::score_move(Cell cell, Score alpha, Score beta, int depth) {
    frame(1).pv.resize(0);
    if ((position_.threats(cell, position_.to_move()) & kFive) != 0) return win_in(1);
    return search_child(cell, alpha, beta, depth, 0, beta - alpha == 1);
}

std::vector<Cell> TreeSearch::continuation_in_table(Cell cell) const {
    if ((position_.threats(cell, position_.to_move()) & kFive) != 0) return {};
    std::vector<Cell> line;
    Position position = position_;
    for (position.play(cell); proven_plies(position) == 0; position.play(cell)) {
        cell = position.has(opponent(position.to_move()), kFive)
                   ? blocks_of(position)[0]
                   : table_.probe(position.key(), 0).value_or(TableEntry{}).move;
        if (!position.is_free(cell) || position.is_foul(cell)) break;
        line.push_back(cell);
    }
    return line;
}

int TreeSearch::reduction(int depth, int number, int gap) const {
    const int late = log2_sixteenths(depth / kPly + 1) * log2_sixteenths(number);
    return late * tuning_.reduce_late / 2048 + gap * tuning_.reduce_gap / 256;
}

bool TreeSearch::must_stop() {
    if (nodes() >= next_check_ && !stopped_) {
        next_check_ = nodes() + 64;
        stopped_ = should_stop_(nodes());
    }
    return stopped_;
}

Score TreeSearch::search_child(Cell cell, Score alpha, Score beta, int depth, int ply, bool cut_node) {
    table_.prefetch(position_.key_after(cell));
    position_.play(cell);
    frame(ply + 1).played = cell;
    const Score score = -search({-beta, -alpha, depth, ply + 1, cut_node});
    position_.undo(cell);
    return score;
}

Score TreeSearch::search(Node node) {
    StackFrame& here = frame(node.ply);
    here.pv.resize(0);
    if (const int plies = proven_plies(position_); plies != 0)
        return plies > 0 ? win_in(node.ply + plies) : loss_in(node.ply - plies);
    if (position_.free_count() == 0 || node.ply >= kMostPlies || must_stop()) return 0;
    // Five-distance pruning (mate-distance pruning in chess): no line from here beats a five that is already
    // nearer.
    if (node.alpha >= win_in(node.ply + 3)) return node.alpha;
    if (node.beta <= loss_in(node.ply + 4)) return node.beta;
    if (position_.has(opponent(position_.to_move()), kFive)) return answer_four(node);

    // Transposition table cut-off.
    const auto entry = table_.probe(position_.key(), node.ply);
    if (entry && !node.is_pv() && (entry->at_least(node.beta) || entry->at_most(node.alpha))) {
        const bool proven = entry->at_least(kDecided) || entry->at_most(-kDecided);
        if (proven || entry->depth >= node.depth) return entry->score;
    }
    evaluate(here);
    Score static_eval = here.estimate.score;
    // A stored bound can be a better estimate than the network's.
    if (entry && !is_decided(entry->score) && (entry->at_least(static_eval) || entry->at_most(static_eval)))
        static_eval = entry->score;
    if (node.depth <= 0) return quiescence(node, static_eval);
    if (const auto pruned = prune_by_eval(node, static_eval)) return *pruned;
    if (!entry) {  // VCF probe, on the first visit only.
        if (const int plies = quick_vcf(position_); plies != 0) return win_in(node.ply + plies);
    }
    // Internal iterative reduction.
    if ((!entry || entry->move == kNoCell) && node.depth > 3 * kPly)
        node.depth = std::max(node.depth - tuning_.no_table_move_cost, 1);
    frame(node.ply + 2).killer = kNoCell;
    return search_moves(node, entry);
}

void TreeSearch::evaluate(StackFrame& here) {
    evaluator_.update(position_, here.played);
    const auto known = table_.probe_estimate(position_.key());
    here.estimate = known ? *known : evaluator_.estimate(position_);
    if (!known) table_.store_estimate(position_.key(), here.estimate);
    here.kind = Correction::kind_of(position_, here.played);
    here.estimate.score += correction_(here.kind);
}

/// Single-reply extension: blocking a four costs almost no depth.
Score TreeSearch::answer_four(const Node& node) {
    evaluator_.update(position_, frame(node.ply).played);
    Score best = -kInfinite;
    for (const Cell block : blocks_of(position_)) {
        const Score score = search_child(block, std::max(node.alpha, best), node.beta, node.depth - 1,
                                         node.ply, !node.is_pv() && !node.cut_node);
        if (score > best && node.is_pv()) update_pv(node.ply, block);
        best = std::max(best, score);
        if (best >= node.beta) break;
    }
    return best;
}

/// Stands pat, or else looks for a VCF.
Score TreeSearch::quiescence(const Node& node, Score static_eval) {
    if (static_eval >= node.beta) return static_eval;
    const int plies = quick_vcf(position_);
    return plies != 0 ? win_in(node.ply + plies) : static_eval;
}

std::optional<Score> TreeSearch::prune_by_eval(const Node& node, Score static_eval) {
    if (node.is_pv() || is_decided(node.beta)) return std::nullopt;
    const Colour them = opponent(position_.to_move());
    const bool threatened = position_.has(them, kOpenFour) || position_.has(them, kFourThree);
    const Estimate& estimate = frame(node.ply).estimate;
    // Reverse futility pruning.
    const int futility =
        (tuning_.futility_slope + tuning_.fall_slope * estimate.fall / 64) * node.depth / kPly +
        (threatened ? tuning_.futility_threatened : 0);
    if (static_eval - futility >= node.beta) return (static_eval + node.beta) / 2;
    // Razoring.
    const int razor = for_depth(tuning_.razor_base, tuning_.razor_slope, node.depth) +
                      for_depth(tuning_.rise_base, tuning_.rise_slope, node.depth) * estimate.rise / 64;
    if (static_eval + razor <= node.alpha) return quiescence(node, static_eval);
    return std::nullopt;
}

Score TreeSearch::search_moves(const Node& node, const std::optional<TableEntry>& entry) {
    MoveLoop loop;
    Cells moves;
    const int plies_if_ignored = defences(position_, moves);
    const bool defending = plies_if_ignored != 0;
    if (defending) loop.best = loss_in(node.ply + plies_if_ignored);
    const int depth = node.depth - move_cost(frame(node.ply).estimate, defending);

    // The table's move often cuts off at once, which saves ordering the others. Keys can collide.
    const Cell table_move = entry ? entry->move : kNoCell;
    const bool has_table_move = position_.is_free(table_move) && !position_.is_foul(table_move);
    if (!has_table_move || !search_move(node, table_move, depth, 0, loop)) {
        if (!defending) nearby_moves(position_, moves);
        search_picked(node, moves, depth, defending, loop);
    }
    if (stopped_) return 0;
    if (loop.best == -kInfinite) return 0;
    const Bound bound = loop.best >= node.beta   ? Bound::Lower
                        : loop.best > node.alpha ? Bound::Exact
                                                 : Bound::Upper;
    const TableEntry result{loop.best_move, loop.best, node.depth, bound};
    table_.store(position_.key(), node.ply, result);
    learn(node, loop, result);
    return loop.best;
}

/// A move costs less depth where it is a forced defence, where it is obvious, and where the position is
/// sharp.
int TreeSearch::move_cost(const Estimate& estimate, bool defending) const {
    constexpr int kBroadest = 4 * kPolicyPerLogit;
    constexpr Score kSharpest = 600;
    const int breadth = std::min(estimate.breadth, kBroadest) * tuning_.breadth_cost / 128;
    const int sharpness = std::min(estimate.fall + estimate.rise, kSharpest) * tuning_.sharp_discount / 1024;
    return std::max((defending ? tuning_.defence_cost : tuning_.move_cost) + breadth - sharpness, 3);
}

/// Move ordering: the policy, plus what the search has learnt so far.
MovePicker TreeSearch::order(const Cells& moves, int ply) {
    Policies policies;
    evaluator_.policy(position_, moves, policies);
    const History& history = history_[position_.to_move()];
    const Cell last_move = frame(ply).played;
    const Cell killer = frame(ply).killer;
    const Cell counter = history.counter_move(last_move);
    return {moves, [&](int index) {
                const Cell cell = moves[index];
                const int merit = history.anywhere(cell) * tuning_.history_weight +
                                  history.after(last_move, cell) * tuning_.continuation_weight;
                return policies[index] + (merit >> History::kBits) +
                       (cell == killer ? tuning_.killer_bonus : 0) +
                       (cell == counter ? tuning_.counter_bonus : 0);
            }};
}

void TreeSearch::search_picked(const Node& node, const Cells& moves, int depth, bool defending,
                               MoveLoop& loop) {
    if (moves.empty()) return;
    MovePicker picker = order(moves, node.ply);
    const Cell table_move = loop.tried.empty() ? kNoCell : loop.tried[0];
    const int most_moves = defending ? kMostPoints
                                     : for_depth(tuning_.count_base, tuning_.count_slope, node.depth) / 16 *
                                           (node.is_pv() ? 2 : 1);
    const int widest_gap = for_depth(tuning_.gap_base, tuning_.gap_slope, node.depth);
    std::optional<int> top_priority;
    while (!picker.empty()) {
        const auto [cell, priority] = picker.pop();
        // While every move has lost, the next one is in effect the first.
        if (!top_priority || (is_loss(loop.best) && !loop.tried.empty())) top_priority = priority;
        if (cell == table_move) continue;
        const int gap = *top_priority - priority;
        // Move count and policy pruning. Only a node with a way out may skip moves, so it never proves a
        // loss.
        if (!is_loss(loop.best) && (loop.tried.size() >= most_moves || gap > widest_gap)) return;
        int reduce = 0;  // Late move reduction.
        if (!loop.tried.empty()) {
            reduce = reduction(node.depth, loop.tried.size() + 1, gap) +
                     (node.cut_node ? tuning_.reduce_cut : 0) - (node.is_pv() ? tuning_.reduce_pv : 0) -
                     (defending || (position_.threats(cell, position_.to_move()) & kOpenThree) != 0
                          ? tuning_.reduce_threat
                          : 0);
        }
        if (search_move(node, cell, depth, std::clamp(reduce, 0, std::max(depth, 0)), loop)) return;
    }
}

/// Principal variation search: a reduced null window, a null window, then the full one, each only if the last
/// failed high. Returns whether the node is finished.
bool TreeSearch::search_move(const Node& node, Cell cell, int depth, int reduction, MoveLoop& loop) {
    const Score alpha = std::max(node.alpha, loop.best);
    const bool full_window = node.is_pv() && loop.tried.empty();
    loop.tried.push(cell);
    Score score = alpha + 1;
    if (reduction > 0) score = search_child(cell, alpha, alpha + 1, depth - reduction, node.ply, true);
    if (score > alpha && !full_window)
        score = search_child(cell, alpha, alpha + 1, depth, node.ply, !node.cut_node);
    if (full_window || (score > alpha && score < node.beta))
        score = search_child(cell, std::min(alpha, node.beta - 1), node.beta, depth, node.ply, false);
    if (stopped_) return true;
    if (score > loop.best) {
        loop.best = score;
        if (score > node.alpha) {
            loop.best_move = cell;
            if (node.is_pv()) update_pv(node.ply, cell);
        }
    }
    return loop.best >= node.beta;
}

void TreeSearch::learn(const Node& node, const MoveLoop& loop, const TableEntry& result) {
    StackFrame& here = frame(node.ply);
    if (result.at_least(here.estimate.score) || result.at_most(here.estimate.score)) {
        const int weight = std::min(node.depth + kPly / 2, 6 * kPly) * tuning_.correction_rate / 32;
        correction_.learn(here.kind, result.score - here.estimate.score, weight);
    }
    if (result.bound != Bound::Lower || result.move == kNoCell) return;
    history_[position_.to_move()].reward(here.played, {loop.tried.begin(), loop.tried.end()}, result.move,
                                         node.depth);
    here.killer = result.move;
}

void TreeSearch::update_pv(int ply, Cell cell) {
    auto& pv = frame(ply).pv;
    pv.resize(0);
    pv.push(cell);
    for (const Cell next : frame(ply + 1).pv) pv.push(next);
}

}  // namespace gomoku::engine
