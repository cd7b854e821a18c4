#pragma once

#include <optional>
#include <unordered_map>

#include "gomoku/engine/position.hpp"
#include "gomoku/engine/prover.hpp"
#include "gomoku/engine/relevance.hpp"
#include "gomoku/rules/proof.hpp"
#include "gomoku/rules/symmetry.hpp"

namespace gomoku::engine {

/// A strategy that is known to win in some position.
struct Win {
    const Attack* attack = nullptr;
    /// The most that the attacker needs, the five included.
    int moves = 0;
    Relevance relevance{};
};

/// Makes that defence the main line, if it is listed.
void put_first(Attack& attack, Cell defence);

/// Of a win for `attacker` in `game`.
WinningLine line_of(Game game, Colour attacker, const Win& win);

/// A position on which strategies are tried out, as docs/proofs.md says that they are followed.
class ProofBoard {
  public:
    ProofBoard(const Game& game, Colour attacker);

    Position& position() { return position_; }
    Colour attacker() const { return attacker_; }
    Game game() const;
    void play(Cell cell);
    void undo(Cell cell);

    /// Whether `attack` wins for the attacker, who is to move. It gives up after about `nodes`.
    std::optional<Win> try_out(const Attack* attack, std::uint64_t nodes);

    /// The start of a win with the defender to move, from the win after their pass. Writes the defences that
    /// this does not yet cover.
    Win open_defences(const Win& after_pass, Cells& defences);
    /// Counts in the attacker's move that came before, on the free `cell`.
    void add_attack(Cell cell, Win& win) const;
    /// The ways of turning the board that leave the position as it is, besides none.
    std::vector<Symmetry> symmetries() const;

  private:
    std::optional<Win> attack(const Attack* next);
    std::optional<Win> attack_at(Cell cell, const Attack& rest);
    std::optional<Win> unlisted(const Attack& rest);
    std::optional<Win> defend(const Attack& rest);

    Position position_;
    Colour attacker_;
    CellSet free_;
    CellSet defenders_;
    std::uint64_t node_limit_ = 0;
    /// After a spare four and its block, since several can come in any order.
    std::unordered_map<std::uint64_t, Win> after_blocks_;
};

}  // namespace gomoku::engine
