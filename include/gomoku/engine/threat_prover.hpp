#pragma once

#include <optional>
#include <unordered_map>

#include "gomoku/engine/attack_pool.hpp"
#include "gomoku/engine/proof_board.hpp"
#include "gomoku/engine/proof_search.hpp"

namespace gomoku::engine {

/// Finds a VCT, and spells it out as a strategy. The proof search only says which moves win; every defence is
/// then answered on the board.
class ThreatProver {
  public:
    /// For the position as it is now, with the attacker to move. New attacks go into `attacks`.
    ThreatProver(ProofBoard& board, AttackPool& attacks);

    /// Searches for `nodes` more. Once it has found that there is no VCT, it returns at once.
    std::optional<Win> run(std::uint64_t nodes);

  private:
    Cell winning_move();
    std::optional<Win> attack();
    std::optional<Win> defend(Attack& rest);
    void play(Cell cell);

    ProofBoard& board_;
    Position& position_;
    AttackPool& attacks_;
    ProofSearch search_;
    VcfSearch vcf_;
    std::unordered_map<std::uint64_t, Win> known_;
};

}  // namespace gomoku::engine
