#pragma once

#include <cstdint>
#include <span>
#include <unordered_map>
#include <vector>

#include "gomoku/engine/engine.hpp"
#include "gomoku/engine/evaluator.hpp"
#include "gomoku/engine/vcf.hpp"

namespace gomoku::engine {

/// Depth-first proof-number search (df-pn) for a VCT. The network only decides what is tried first.
class ProofSearch {
  public:
    /// A five that is more than `most_plies` away counts as no win.
    ProofSearch(Position& position, Colour attacker, int most_plies);

    /// Works until the position's node count reaches `node_limit`. It can be called again to go on.
    Verdict run(std::uint64_t node_limit);
    bool is_out_of_memory() const;
    /// Follows a stone that was played from outside, so that `run` can go on from there.
    void follow(Cell played) { evaluator_.update(position_, played); }

    /// After a win, the move that the proof holds for the current position: the attacker's quickest or the
    /// defender's longest. kNoCell where the proof rests on fours or on the threat counts.
    Cell proof_move() const;
    /// After a win, the most plies from the first position to the five.
    int plies() const { return nodes_[1].plies; }

  private:
    static constexpr std::uint32_t kNever = 1U << 30U;

    /// Proof and disproof numbers in negamax form: the work left to show that the side to move gets its way
    /// (phi), and that it does not (delta).
    struct Numbers {
        std::uint32_t phi = 1;
        std::uint32_t delta = 1;
    };

    struct Node {
        Numbers numbers;
        std::uint32_t first_edge = 0;
        std::uint16_t edge_count = 0;  ///< 0 where the position decides it.
        std::uint16_t plies = 0;       ///< To the attacker's five, once proven.
    };

    struct Edge {
        std::uint32_t node;  ///< 0 until visited.
        std::uint16_t cell;  ///< kNoCell for all the attacks that are not listed yet.
        std::uint16_t cost;  ///< The child's proof number before its first visit.
    };

    using Attacks = FixedList<Edge, kMostPoints>;

    std::uint32_t node_here();
    void visit(std::uint32_t index, Numbers limits);
    void expand(Node& node);
    void list_attacks(Attacks& attacks);
    void expand_attack(Node& node);
    void widen(Node& node);
    void expand_defence(Node& node);
    int moves_against_a_slow_threat(Cells& moves);
    bool vcf_still_wins(std::span<const Cell> line);
    void settle(Node& node, bool attacker_wins, int plies);
    void record_length(Node& node) const;
    Numbers numbers_of(const Edge& edge) const;
    std::uint32_t handicap(const Edge& edge) const;
    std::span<const Edge> edges_of(const Node& node) const {
        return {edges_.data() + node.first_edge, node.edge_count};
    }
    /// The stones on the board say how deep a position lies, so the bound is the same on every way to it.
    int plies_left() const { return position_.free_count() - least_free_; }
    bool attacking() const { return position_.to_move() == attacker_; }

    Position& position_;
    Colour attacker_;
    int most_plies_;
    int least_free_;
    Evaluator evaluator_;
    VcfSearch vcf_;
    std::vector<Node> nodes_{Node{}};
    std::vector<Edge> edges_;
    std::unordered_map<std::uint64_t, std::uint32_t> node_by_key_;
    std::uint64_t node_limit_ = 0;
};

}  // namespace gomoku::engine
