#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <vector>

#include "gomoku/rules/proof.hpp"

namespace gomoku {

/// Where a proof fails.
struct Flaw {
    enum class Kind : std::uint8_t { GameOver, NoAnswer, IllegalAnswer, LoserMakesFive };

    Kind kind;
    /// From the proof's start to there.
    std::vector<Move> line{};
};

struct ProofCheck {
    std::optional<Flaw> flaw{};
    /// The most moves that the winner needs, the five included.
    int moves = 0;
    /// How many of the winner's moves were played out.
    std::uint64_t attacks = 0;
};

/// Told the most moves that the winner needs after a defence to an attack, each time that it is played out.
using OnDefence = std::function<void(const Attack&, Move defence, int moves)>;

/// Plays the proof out against every defence, on the plain board. It searches for nothing.
ProofCheck check_proof(const Proof& proof, int threads = 1, const OnDefence& on_defence = {});

}  // namespace gomoku
