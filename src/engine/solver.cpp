#include "gomoku/engine/solver.hpp"

#include <algorithm>

#include "gomoku/engine/moves.hpp"
#include "gomoku/engine/proof_search.hpp"

namespace gomoku::engine {

namespace {

/// Hands out work in slices, between which the limits are checked.
class Meter {
  public:
    explicit Meter(const Effort& effort) : effort_(effort) {}

    /// The node count at which the next slice ends; nothing once the effort is spent.
    std::optional<std::uint64_t> next_slice(const Position& position) {
        const std::uint64_t end =
            std::min(position.nodes() + 20'000, effort_.nodes.value_or(~std::uint64_t{0}));
        const bool late = effort_.time && std::chrono::steady_clock::now() - start_ >= *effort_.time;
        if (end <= position.nodes() || (position.nodes() > 0 && (late || effort_.stop.stop_requested())))
            return std::nullopt;
        return end;
    }

  private:
    const Effort& effort_;
    std::chrono::steady_clock::time_point start_ = std::chrono::steady_clock::now();
};

Solution win_by(const std::vector<Cell>& line) {
    Solution solution{Verdict::Win};
    for (const Cell cell : line) solution.line.push_back(point_of(cell));
    return solution;
}

Solution fours_within(Position& position, FoursSearch& search, int most_fours, Meter& meter) {
    while (const auto limit = meter.next_slice(position)) {
        if (const auto line = search.find(position, most_fours, *limit); !line.empty()) return win_by(line);
        if (!search.was_cut_short()) return {Verdict::None};
        if (position.nodes() < *limit) break;
    }
    return {};
}

Solution shortest_fours(Position& position, const Effort& effort) {
    Meter meter(effort);
    FoursSearch search;
    // Short wins are the commonest, and a search without a bound can lose itself in long lines first.
    constexpr int kShort = 4;
    for (int fours = 1; fours <= kShort; ++fours) {
        if (Solution found = fours_within(position, search, fours, meter); found.verdict != Verdict::Unknown)
            return found;
    }
    Solution best = fours_within(position, search, kMostPoints, meter);
    while (static_cast<int>(best.line.size()) / 2 > kShort + 1) {
        Solution shorter = fours_within(position, search, static_cast<int>(best.line.size()) / 2 - 1, meter);
        if (!shorter.wins()) break;
        best = std::move(shorter);
    }
    return best;
}

/// Plays the proof out. Its leaves are wins by fours or by a double three.
Solution read_proof(const ProofSearch& proof, Position& position, Colour attacker) {
    std::vector<Cell> line;
    while (true) {
        Cell move = proof.proof_move();
        if (position.to_move() == attacker) {
            const std::uint64_t nodes = position.nodes() + (move == kNoCell ? 5'000'000 : 2'000);
            const bool by_double_three =
                move == kNoCell && proven_plies(position) == 5 && !position.has(attacker, kFourThree);
            const Solution fours = by_double_three ? Solution{} : shortest_fours(position, {.nodes = nodes});
            if (fours.wins()) {
                for (const Point point : fours.line) line.push_back(cell_of(point));
                return win_by(line);
            }
            for (Cell cell = 0; by_double_three && cell < kCellCount; ++cell) {
                if ((position.threats(cell, attacker) & kDoubleThree) != 0) move = cell;
            }
        } else if (move == kNoCell) {
            Cells moves;
            sensible_moves(position, moves);
            if (!moves.empty()) move = moves[0];
        }
        if (move == kNoCell) return {};
        line.push_back(move);
        position.play(move);
    }
}

}  // namespace

Solution solve_fours(const Game& game, const Effort& effort) {
    Position position(game);
    return game.outcome() ? Solution{Verdict::None} : shortest_fours(position, effort);
}

Solution solve_threats(const Game& game, Colour attacker, const Effort& effort) {
    if (game.outcome()) return {Verdict::None};
    Meter meter(effort);
    Position position(game);
    if (attacker == game.to_move()) {
        constexpr std::uint64_t kGlance = 100'000;
        Solution fours = shortest_fours(
            position, {effort.time, std::min(kGlance, effort.nodes.value_or(4 * kGlance) / 4), effort.stop});
        if (fours.wins()) return fours;
    }
    ProofSearch proof(position, attacker);
    while (const auto limit = meter.next_slice(position)) {
        const Verdict verdict = proof.run(*limit);
        if (verdict == Verdict::Win) return read_proof(proof, position, attacker);
        if (verdict == Verdict::None || proof.is_out_of_memory()) return {verdict};
    }
    return {};
}

}  // namespace gomoku::engine
