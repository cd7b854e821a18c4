#pragma once

#include <functional>
#include <optional>
#include <stop_token>
#include <string>
#include <vector>

#include "gomoku/bots/outside_engine.hpp"
#include "gomoku/engine/engine.hpp"

namespace gomoku::study {

/// A win that the solver has checked against every defence.
struct Proof {
    Colour winner;
    /// The most moves that the winner needs from the position in question, the five included.
    int moves;
};

/// A move, with what is known of it.
struct Candidate {
    /// It begins with the move, or with a pass for a win of the side that is not to move.
    std::vector<Move> line;
    std::optional<Proof> proof{};
    /// An estimate for the side to move.
    std::optional<double> chance{};
    /// A win that the search sees, and that the solver has not checked.
    std::optional<Proof> foreseen{};
    /// The solver has tried every series of threats against it, and none wins.
    bool holds = false;
    /// How likely a draw is, where there is a `chance`. That counts a draw as half.
    double draw = 0;

    template <class Archive>
    void serialize(Archive& archive) {
        archive(line, proof, chance, foreseen, holds, draw);
    }
};

struct Findings {
    std::vector<Candidate> candidates{};
    /// A search for a forced win has shown that there is none by threats.
    bool is_exhausted = false;
    /// An outside engine's own words.
    std::string remark{};
    /// Of the search that the estimates rest on.
    int depth = 0;

    template <class Archive>
    void serialize(Archive& archive) {
        archive(candidates, is_exhausted, remark, depth);
    }
};

/// A search's lines, none of which counts as proved.
Findings estimates_in(const engine::Report& report, Colour mover);

/// Told what has been found so far, on the searching thread.
using OnFindings = std::function<void(const Findings&)>;

// Each of these asks one question about a game that goes on, and returns soon after a stop request.

/// The best moves, best first. A result that the search sees counts as proved only once the solver agrees.
Findings best_moves(const Game& game, engine::Engine& engine, engine::Limits limits,
                    const std::stop_token& stop = {}, const OnFindings& tell = {});

/// If `attacker` is not to move and can still be stopped, it is the win that they threaten.
Findings forced_win(const Game& game, Colour attacker, const engine::SolverLimits& limits);

/// Every legal move: those that hold, those still in doubt, and then those that lose, the slowest first. Each
/// round gives the doubtful ones more work, until the limits are reached.
Findings move_map(const Game& game, const engine::SolverLimits& limits, const OnFindings& tell = {});

/// The line that an outside engine plays against itself. Throws Error.
Findings outside_line(Game game, bots::OutsideEngine& engine, Milliseconds for_move,
                      const std::stop_token& stop = {}, const OnFindings& tell = {});

}  // namespace gomoku::study
