#pragma once

#include <span>

#include "gomoku/engine/attack_pool.hpp"
#include "gomoku/engine/engine.hpp"
#include "gomoku/engine/proof_table.hpp"

namespace gomoku::engine {

/// One thread's part in a proof. The engine chooses the attacker's quiet moves, and each is kept while its
/// score holds up against every defence.
class QuietProver {
  public:
    struct Tools {
        const ProverSettings& settings;
        ProofTable& table;
        AttackPool& attacks;
        std::function<Report(const Game&, Limits)> search;
        /// It is told how far the work has got, and returns whether to stop.
        std::function<bool(const ProverProgress&)> poll;
    };

    QuietProver(const Game& game, Colour attacker, Tools tools);

    /// A later round searches longer, and tries moves that look worse.
    std::optional<Win> run(int round);

  private:
    using Hints = std::span<const Attack* const>;

    /// How many of a position's defences are answered.
    struct Tally {
        int done;
        int all;
    };

    struct Choice {
        Cell cell = kNoCell;
        Score score = 0;
        const Attack* hint = nullptr;
    };

    static Choice choice_of(Point move, Score score, Hints hints);
    bool must_stop();
    std::optional<Win> solve(Hints hints, Score floor);
    std::optional<Win> solve_anew(Hints hints, Score floor);
    std::optional<Win> recall(Hints hints);
    std::optional<Win> win_by_threats(std::uint64_t nodes);
    std::optional<Win> attack_quietly(Hints hints, Score floor);
    Report search_until_clear(const Game& game, Limits& limits, Score floor);
    Choice choose(const Game& game, Hints hints, const std::vector<Point>& failed, Score floor);
    Score floor_after(const Choice& choice, Score floor) const;
    std::optional<Win> attack(const Choice& choice, Score floor);
    std::optional<Win> defend(Attack& rest, const Attack* hint, Score floor);
    std::optional<Win> answer(Cell defence, Attack& rest, const Attack* hint, Score floor);
    void sort_and_thin(Cells& defences, Win& win);

    ProofBoard board_;
    Position& position_;
    Tools tools_;
    std::vector<Move> line_;
    std::vector<Tally> tallies_;
    int round_ = 0;
    bool is_stopped_ = false;
};

}  // namespace gomoku::engine
