#include "gomoku/engine/proof_search.hpp"

#include <algorithm>

#include "gomoku/engine/moves.hpp"

namespace gomoku::engine {

ProofSearch::ProofSearch(Position& position, Colour attacker, int most_plies)
    : position_(position),
      attacker_(attacker),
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
    return edge.node != 0 ? nodes_[edge.node].numbers : Numbers{1, edge.cost};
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
        node.numbers = {least, least == 0
                                   ? kNever
                                   : static_cast<std::uint32_t>(std::min<std::uint64_t>(sum, kNever - 1))};
        if ((attacking() ? least : sum) == 0) record_length(node);
        if (best == nullptr || least >= limits.phi || node.numbers.delta >= limits.delta ||
            position_.nodes() >= node_limit_)
            return;

        // The 1+epsilon trick: staying a quarter longer saves switching back and forth between two children.
        const Numbers child_limits{limits.delta - node.numbers.delta + numbers_of(*best).phi,
                                   std::min(limits.phi, second + second / 4 + 1)};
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
            edges_.push_back({0, static_cast<std::uint16_t>(block)});
    } else if (attacking()) {
        expand_attack(node);
    } else {
        expand_defence(node);
    }
}

void ProofSearch::expand_attack(Node& node) {
    Cells moves;
    if (defences(position_, moves) == 0) nearby_moves(position_, moves);
    if (moves.empty()) return settle(node, false, 0);
    const Score score = evaluator_.estimate(position_).score;
    Policies policies;
    evaluator_.policy(position_, moves, policies);
    const int top = *std::max_element(policies.values.begin(), policies.values.begin() + moves.size());
    const int doubt = 1 + std::clamp(700 - score, 0, 1400) / 100;
    for (int i = 0; i < moves.size(); ++i) {
        const bool forcing = (position_.threats(moves[i], attacker_) & (kFour | kOpenThree)) != 0;
        const int gap = std::min(top - policies[i] + (forcing ? 0 : kPolicyPerLogit), 2000) / 32;
        edges_.push_back({0, static_cast<std::uint16_t>(moves[i]),
                          static_cast<std::uint16_t>(doubt * (4 + gap * gap) / 4)});
    }
}

void ProofSearch::expand_defence(Node& node) {
    Cells moves;
    int plies = defences(position_, moves);
    if (plies == 0) plies = moves_against_a_slow_threat(moves);
    if (plies > plies_left()) plies = 0;
    if (plies == 0 || moves.empty()) return settle(node, plies != 0, plies);
    node.plies = static_cast<std::uint16_t>(plies);
    for (const Cell cell : moves) edges_.push_back({0, static_cast<std::uint16_t>(cell)});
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
