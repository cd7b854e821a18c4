#pragma once

#include <map>

#include "gomoku/analysis/knowledge.hpp"

namespace gomoku::coach {

/// Finds out which moves lose to a series of threats. The coach calls no move better, and praises none, that
/// it refutes. It starts from the knowledge, and adds each proof to it.
class Examiner {
  public:
    /// In nodes of the solver, so that no verdict depends on the clock. Most searches end long before.
    static constexpr std::uint64_t kGlance = 20'000;
    static constexpr std::uint64_t kThorough = 400'000;
    static constexpr std::uint64_t kUtmost = 2'000'000;
    static constexpr int kMostFours = 3;

    Examiner(analysis::Knowledge& knowledge, std::stop_token stop)
        : knowledge_(knowledge), stop_(std::move(stop)) {}

    /// Both are proofs: that the opponent wins after the move, and that they have no series of threats. Where
    /// the nodes run out, neither is true.
    bool loses(const Game& game, Move move, std::uint64_t nodes = kThorough);
    bool holds(const Game& game, Move move, std::uint64_t nodes = kThorough);
    /// Whether that quiet reply leaves every move lost.
    bool loses_to(const Game& game, Point move, Point reply);
    /// For one that is proved to lose in another way.
    void condemn(const Game& game, Point move);
    /// Whether every move is proved to lose, at once or after at most so many `fours` that only delay it.
    bool is_lost(const Game& game, int fours = kMostFours);
    /// The best move that holds, or else one that stands up to the utmost search; a four only if there is no
    /// other. `favourite` is tried first, and `played` and its mirror images not at all.
    Move saving_move(const Game& game, Move favourite, Move played);
    /// The opponent's win after the move, as quick as can be found; empty if the solver has none.
    std::vector<Point> refutation(const Game& game, Move move) const;

  private:
    struct Trial {
        std::uint64_t nodes = 0;
        engine::Verdict verdict = engine::Verdict::Unknown;
    };

    Trial& trial_of(const Game& game, Colour attacker) {
        return trials_[{PositionKey(game).hash(), attacker}];
    }
    bool only_delays(const Game& game, Point move, int fours);
    engine::Verdict attack(const Game& game, Colour attacker, std::uint64_t nodes);
    engine::Verdict attack_after(const Game& game, Move move, std::uint64_t nodes);

    analysis::Knowledge& knowledge_;
    std::stop_token stop_;
    std::map<std::pair<std::uint64_t, Colour>, Trial> trials_;
};

}  // namespace gomoku::coach
