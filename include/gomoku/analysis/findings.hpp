#pragma once

#include <string>

#include "gomoku/analysis/knowledge.hpp"

namespace gomoku::analysis {

/// A move, with what is known of it.
struct Candidate {
    /// It begins with the move, or with a pass for a win of the side that is not to move.
    std::vector<Move> line;
    /// It has been checked against every defence.
    std::optional<ForcedWin> proof{};
    /// An estimate for the side to move.
    std::optional<double> chance{};
    /// A win that the search sees, and that is not proved.
    std::optional<ForcedWin> foreseen{};
    /// The solver has tried every series of threats against it, and none wins.
    bool holds = false;
    /// How likely a draw is, where there is a `chance`. That counts a draw as half.
    double draw = 0;

    template <class Archive>
    void serialize(Archive& archive) {
        archive(line, proof, chance, foreseen, holds, draw);
    }
};

/// The answer to a question about a position, so far.
struct Findings {
    std::vector<Candidate> candidates{};
    /// A search for a forced win has shown that there is none by threats.
    bool is_exhausted = false;
    /// An outside engine's own words.
    std::string remark{};
    /// Of the search that the estimates rest on.
    int depth = 0;
    /// Of the position, whichever moves were asked about.
    std::optional<ForcedWin> proof{};
    /// While the prover is at work.
    std::optional<engine::ProverProgress> progress{};

    template <class Archive>
    void serialize(Archive& archive) {
        archive(candidates, is_exhausted, remark, depth, proof, progress);
    }
};

Candidate candidate_of(const Fact& fact, Colour mover);

/// The best `count` of the known moves, best first, with one of each set that mirror each other. `among`
/// limits them, unless it is empty. A search that is under way has reached `depth`.
std::vector<Fact> best_known(Knowledge& knowledge, const Game& game, std::size_t count,
                             const std::vector<Point>& among = {}, int depth = 0);

}  // namespace gomoku::analysis
