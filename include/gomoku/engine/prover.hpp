#pragma once

// Part of the engine's facade.

#include <functional>
#include <optional>
#include <stop_token>
#include <vector>

#include "gomoku/rules/clock.hpp"
#include "gomoku/rules/proof.hpp"

namespace gomoku::engine {

struct WinningLine {
    /// Against the longest defence. It begins with a move of the side to move, and may stop short.
    std::vector<Point> line{};
    /// The most moves that the winner needs, the five included.
    int moves = 0;
};

/// What outlasts a run, on positions with the attacker to move. Any thread may call these.
struct ProverMemory {
    /// A line has at least its first move.
    std::function<std::optional<WinningLine>(const Game&)> recall = [](const Game&) { return std::nullopt; };
    /// Only wins that need quiet moves, since the others are soon found again.
    std::function<void(const Game&, const WinningLine&)> remember = [](const Game&, const WinningLine&) {};
    /// The move that an earlier run was working on.
    std::function<Move(const Game&)> plan = [](const Game&) { return Move(); };
};

struct ProverProgress {
    Colour attacker = Colour::Black;
    /// How many wins that need quiet moves are proved.
    std::uint64_t positions = 0;
    /// The line being worked on, and the share of the defences along it that are answered.
    std::vector<Move> line{};
    double share = 0;

    template <class Archive>
    void serialize(Archive& archive) {
        archive(attacker, positions, line, share);
    }
};

struct ProverSettings {
    std::optional<Milliseconds> time{};
    int threads = 1;
    std::size_t megabytes = 256;
    std::stop_token stop{};
    ProverMemory memory{};
    /// Without it, what the memory holds is taken on trust, and there is no strategy to show.
    bool needs_strategy = true;
    /// About once a second, by one thread at a time.
    std::function<void(const ProverProgress&)> progress{};
};

struct Proved {
    /// Its strategy is whole only if that was asked for.
    Proof proof;
    WinningLine win;
};

/// Proves a win for either side, with quiet moves too. Nothing if it gives up or is stopped first; it never
/// shows that a game is drawn. Throws Error if a strategy outgrows the memory.
std::optional<Proved> prove(const Game& game, const ProverSettings& settings);

}  // namespace gomoku::engine
