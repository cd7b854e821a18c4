#pragma once

#include <functional>
#include <stop_token>

#include "gomoku/analysis/findings.hpp"
#include "gomoku/bots/outside_engine.hpp"

namespace gomoku::analysis {

struct Question {
    enum class Kind : std::uint8_t { BestMoves, EvenMoves, BlackWin, WhiteWin, MoveMap, Proof, Outside };

    Kind kind = Kind::BestMoves;
    int lines = 1;
    /// The only moves to consider, if any are given.
    std::vector<Point> among{};
    /// Without it the work goes on until it is done or stopped. An outside engine gets it for each move.
    std::optional<Milliseconds> time{};
    int threads = 1;
    /// For the search's table; 0 for whatever size it has.
    int megabytes = 0;
    /// An outside engine.
    std::string program{};

    friend bool operator==(const Question&, const Question&) = default;

    template <class Archive>
    void serialize(Archive& archive) {
        archive(kind, lines, among, time, threads, megabytes, program);
    }
};

/// What the work on one question has at hand. The game goes on.
struct Inquiry {
    const Game& game;
    Knowledge& knowledge;
    std::stop_token stop{};
    /// Told what has been found so far, on the searching thread.
    std::function<void(const Findings&)> tell = [](const Findings&) {};
};

// Each of these starts from what is known, adds to that, and returns soon after a stop request.

/// The best moves, best first. A win that the search sees is handed to the solver, and then to the prover.
Findings best_moves(const Inquiry& inquiry, engine::Engine& engine, const engine::Limits& limits);

/// For a question that leaves some moves out: the others that are worth a search, or else all that are legal.
/// A move's mirror images go with it.
std::vector<Point> moves_besides(const Game& game, const std::vector<Point>& excluded);

/// Those that leave the game most even, the most even first.
Findings even_moves(const Inquiry& inquiry, engine::Engine& engine, const engine::Limits& limits);

/// If `attacker` is not to move and can still be stopped, it is the win that they threaten.
Findings forced_win(const Inquiry& inquiry, Colour attacker, std::optional<std::uint64_t> nodes = {});

/// Every legal move: those that hold, those still in doubt, and then those that lose, the slowest first. Each
/// round gives the doubtful ones more work, up to `nodes` each.
Findings move_map(const Inquiry& inquiry, std::uint64_t nodes = 20'000'000);

/// The prover's verdict, with the best `lines` that are known.
Findings proof_of(const Inquiry& inquiry, engine::ProverSettings settings, int lines);

/// The line that an outside engine plays against itself. Throws Error.
Findings outside_line(const Inquiry& inquiry, bots::OutsideEngine& engine, Milliseconds for_move);

}  // namespace gomoku::analysis
