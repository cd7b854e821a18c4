#include "gomoku/engine/proof_search.hpp"

#include <algorithm>

#include "gomoku/engine/moves.hpp"

namespace gomoku::engine {

namespace {

constexpr std::uint16_t kLeastCost = 4;
constexpr std::uint16_t kMostCost = 60'000;

/// A guess at the proof number of a position with this score for the attacker. It doubles with every step
/// that the score falls short of a clear win.
int doubt_of(Score score) {
    constexpr Score kClearWin = 1060;
    constexpr Score kDoubling = 130;
    const int short_by = std::clamp(kClearWin - score, 0, 12 * kDoubling);
    return kLeastCost + ((kDoubling + short_by % kDoubling) << (short_by / kDoubling)) / kDoubling;
}

/// The position's `doubt`, scaled up for a move that is `gap` below the best in policy.
std::uint16_t cost_of(int doubt, int gap) {
    const int steps = std::min(gap, 2000) / (kPolicyPerLogit / 2);
    return static_cast<std::uint16_t>(std::min(doubt * (2 + steps * steps) / 2, int{kMostCost}));
}

}  // namespace

ProofSearch::ProofSearch(Position& position, Colour attacker, int most_plies)
    : position_(position),
      attacker_(attacker),
      most_plies_(most_plies),
      least_free_(position.free_count() - most_plies),
      evaluator_(position, most_plies) {}

Verdict ProofSearch::run(std::uint64_t node_limit) {
    node_limit_ = node_limit;
    const std::uint32_t root = node_here();
    visit(root, {kNever, kNever});
    const Numbers numbers = nodes_[root].numbers;
    if (numbers.phi != 0 && numbers.delta != 0) return Verdict::Unknown;
    return (numbers.phi == 0) == attacking() ? Verdict::Win : Verdict::None;
}

bool ProofSearch::is_out_of_memory() const {
    constexpr std::size_t kMostBytes = 80'000'000;
    constexpr std::size_t kBytesInTheMap = 40;
    return edges_.size() * sizeof(Edge) + nodes_.size() * (sizeof(Node) + kBytesInTheMap) > kMostBytes;
}

std::uint32_t ProofSearch::node_here() {
    const auto [place, is_new] =
        node_by_key_.try_emplace(position_.key(), static_cast<std::uint32_t>(nodes_.size()));
    if (is_new) {
        Node node{{}, static_cast<std::uint32_t>(edges_.size())};
        expand(node);
        node.edge_count = static_cast<std::uint16_t>(edges_.size() - node.first_edge);
        nodes_.push_back(node);
    }
    return place->second;
}

ProofSearch::Numbers ProofSearch::numbers_of(const Edge& edge) const {
    constexpr std::uint32_t kUnlikelyMoves = 20;
    if (edge.cell == kNoCell) return {kUnlikelyMoves, edge.cost};
    if (edge.node == 0) return attacking() ? Numbers{1, edge.cost} : Numbers{edge.cost, 1};
    Numbers numbers = nodes_[edge.node].numbers;
    if (numbers.delta != 0 && numbers.phi != 0) numbers.delta += handicap(edge);
    return numbers;
}

/// An unlikely attack stays unlikely after its first visit.
std::uint32_t ProofSearch::handicap(const Edge& edge) const {
    return attacking() ? edge.cost * 3U / 8 : 0;
}

void ProofSearch::visit(std::uint32_t index, Numbers limits) {
    while (nodes_[index].edge_count != 0) {
        Node& node = nodes_[index];
        // The mover succeeds if any child fails, and fails if all of them succeed.
        const Edge* best = nullptr;
        std::uint32_t least = kNever;
        std::uint32_t second = kNever;
        std::uint64_t sum = 0;
        for (const Edge& edge : edges_of(node)) {
            const Numbers child = numbers_of(edge);
            sum += child.phi;
            second = std::min(second, std::max(least, child.delta));
            if (child.delta < least) {
                least = child.delta;
                best = &edge;
            }
        }
        constexpr std::uint64_t kLargestSum = kNever - 1 - kMostCost;  // Leaves room for a handicap.
        node.numbers = {least, least == 0 ? kNever : static_cast<std::uint32_t>(std::min(sum, kLargestSum))};
        if ((attacking() ? least : sum) == 0) record_length(node);
        if (best == nullptr || least >= limits.phi || node.numbers.delta >= limits.delta ||
            position_.nodes() >= node_limit_)
            return;

        if (best->cell == kNoCell) {
            widen(node);
            continue;
        }

        // The 1+epsilon trick: staying half as long again saves switching back and forth between two
        // children.
        const Numbers child_limits{
            std::min(limits.delta - node.numbers.delta + numbers_of(*best).phi, kNever),
            std::min(limits.phi, second + second / 2 + 1) - handicap(*best)};
        const auto edge = static_cast<std::size_t>(best - edges_.data());
        const Cell cell = best->cell;
        position_.play(cell);
        evaluator_.update(position_, cell);
        const std::uint32_t child = node_here();
        edges_[edge].node = child;
        visit(child, child_limits);
        position_.undo(cell);
    }
}

void ProofSearch::record_length(Node& node) const {
    int plies = attacking() ? kMostPoints : node.plies;
    for (const Edge& edge : edges_of(node)) {
        const int through = nodes_[edge.node].plies + 1;
        if (!attacking()) plies = std::max(plies, through);
        if (attacking() && numbers_of(edge).delta == 0) plies = std::min(plies, through);
    }
    node.plies = static_cast<std::uint16_t>(plies);
}

void ProofSearch::settle(Node& node, bool attacker_wins, int plies) {
    node.numbers = attacker_wins == attacking() ? Numbers{0, kNever} : Numbers{kNever, 0};
    node.plies = static_cast<std::uint16_t>(plies);
}

void ProofSearch::expand(Node& node) {
    int plies = proven_plies(position_);
    if (plies == 0) {
        plies = quick_vcf(position_);
        if (attacking() && plies > plies_left()) plies = 0;  // There may be a quicker way.
    }
    const Colour them = opponent(position_.to_move());
    if (plies != 0) {
        settle(node, (plies > 0) == attacking() && std::abs(plies) <= plies_left(), std::abs(plies));
    } else if (plies_left() < 3) {
        settle(node, false, 0);
    } else if (position_.has(them, kFive)) {
        for (const Cell block : blocks_of(position_))
            edges_.push_back({0, static_cast<std::uint16_t>(block), kLeastCost});
    } else if (attacking()) {
        expand_attack(node);
    } else {
        expand_defence(node);
    }
}

/// Every attacking move, with its cost.
void ProofSearch::list_attacks(Attacks& attacks) {
    Cells moves;
    if (defences(position_, moves) == 0) nearby_moves(position_, moves);
    if (moves.empty()) return;
    // Short wins come first, or one promising line of threats could lead on and on.
    constexpr Score kDoubtPerPly = 25;
    const int doubt =
        doubt_of(evaluator_.estimate(position_).score - kDoubtPerPly * (most_plies_ - plies_left()));
    Policies policies;
    evaluator_.policy(position_, moves, policies);
    const int top = *std::max_element(policies.values.begin(), policies.values.begin() + moves.size());
    for (int i = 0; i < moves.size(); ++i) {
        const bool forcing = (position_.threats(moves[i], attacker_) & (kFour | kOpenThree)) != 0;
        const int gap = top - policies[i] + (forcing ? 0 : 3 * kPolicyPerLogit);
        attacks.push({0, static_cast<std::uint16_t>(moves[i]), cost_of(doubt, gap)});
    }
}

/// Most nodes never need their unlikely moves, so one edge without a cell stands for all of those.
void ProofSearch::expand_attack(Node& node) {
    Attacks attacks;
    list_attacks(attacks);
    if (attacks.empty()) return settle(node, false, 0);
    constexpr int kLikelyRatio = 32;
    const int likely = kLikelyRatio * std::ranges::min(attacks, {}, &Edge::cost).cost;
    Edge rest{0, kNoCell, kMostCost};
    for (const Edge& attack : attacks) {
        if (attack.cost <= likely) {
            edges_.push_back(attack);
        } else {
            rest.cost = std::min(rest.cost, attack.cost);
        }
    }
    if (edges_.size() - node.first_edge < static_cast<std::size_t>(attacks.size())) edges_.push_back(rest);
}

/// Moves the node's edges to the end of the list, where there is room for the unlikely ones.
void ProofSearch::widen(Node& node) {
    Attacks attacks;
    list_attacks(attacks);
    for (Edge& attack : attacks) {
        const auto known = std::ranges::find(edges_of(node), attack.cell, &Edge::cell);
        if (known != edges_of(node).end()) attack = *known;
    }
    node.first_edge = static_cast<std::uint32_t>(edges_.size());
    node.edge_count = static_cast<std::uint16_t>(attacks.size());
    edges_.insert(edges_.end(), attacks.begin(), attacks.end());
}

void ProofSearch::expand_defence(Node& node) {
    Cells moves;
    int plies = defences(position_, moves);
    if (plies == 0) plies = moves_against_a_slow_threat(moves);
    if (plies > plies_left()) plies = 0;
    if (plies == 0 || moves.empty()) return settle(node, plies != 0, plies);
    node.plies = static_cast<std::uint16_t>(plies);
    for (const Cell cell : moves) edges_.push_back({0, static_cast<std::uint16_t>(cell), kLeastCost});
}

/// Like `defences`, for a threat to win by fours or by a double three.
int ProofSearch::moves_against_a_slow_threat(Cells& moves) {
    if (plies_left() < 6) return 0;
    const int fours_left = plies_left() / 2 - 1;
    position_.pass();  // A null move shows what the threat is.
    const bool at_once = proven_plies(position_) > 0;
    std::vector<Cell> line;
    for (const int most_fours : {3, 20}) {
        if (line.empty() && !at_once)
            line = vcf_.find(position_, std::min(most_fours, fours_left), position_.nodes() + 200);
    }
    position_.pass();
    if (!at_once && line.empty()) return 0;
    legal_moves(position_, moves);
    if (moves.empty()) return 0;
    if (!at_once) keep_spoilers(position_, line, moves);
    moves.keep_if([&](Cell cell) {
        position_.play(cell);
        const bool loses = proven_plies(position_) > 0 || vcf_still_wins(line);
        position_.undo(cell);
        return !loses;
    });
    return 1 + std::max(static_cast<int>(line.size()), 5);
}

bool ProofSearch::vcf_still_wins(std::span<const Cell> line) {
    if (position_.has(attacker_, kFive)) return true;
    if (line.size() < 3) return false;
    const Cell four = line[0];
    if ((position_.threats(four, attacker_) & kFour) == 0 || position_.is_foul(four)) return false;
    position_.play(four);
    const int plies = proven_plies(position_);
    bool wins = plies < 0;
    if (plies == 0) {
        const Blocks blocks = blocks_of(position_);
        wins = std::all_of(blocks.begin(), blocks.end(), [&](Cell block) {
            position_.play(block);
            const bool still_wins = vcf_still_wins(line.subspan(2));
            position_.undo(block);
            return still_wins;
        });
    }
    position_.undo(four);
    return wins;
}

Cell ProofSearch::proof_move() const {
    const auto place = node_by_key_.find(position_.key());
    if (place == node_by_key_.end()) return kNoCell;
    Cell move = kNoCell;
    int best = -kInfinite;
    for (const Edge& edge : edges_of(nodes_[place->second])) {
        const Numbers child = numbers_of(edge);
        const int worth = attacking() ? -nodes_[edge.node].plies : nodes_[edge.node].plies;
        if ((attacking() ? child.delta : child.phi) == 0 && worth > best) {
            best = worth;
            move = edge.cell;
        }
    }
    return move;
}

}  // namespace gomoku::engine
