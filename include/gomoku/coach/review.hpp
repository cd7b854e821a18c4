#pragma once

#include <functional>
#include <optional>
#include <stop_token>
#include <vector>

#include "gomoku/analysis/knowledge.hpp"
#include "gomoku/coach/lessons.hpp"
#include "gomoku/coach/reason.hpp"

namespace gomoku::coach {

struct ReviewedMove {
    Colour mover;
    Move played;
    Move best;
    Grade grade = Grade::Best;
    /// The mover's, from 0 to 1.
    double chance_before = 0;
    double chance_after = 0;
    Reason reason{};
    /// An opening rule had it placed, for a colour that was not yet anyone's.
    bool is_opening = false;
    /// The solver has proved that every move would have lost.
    bool was_lost = false;
    /// Of the position after it. One that is out of sight leaves the chances as they are in practice.
    std::optional<analysis::ForcedWin> proof{};

    /// Points of win chance.
    int loss() const;

    double black_chance_after() const { return mover == Colour::Black ? chance_after : 1 - chance_after; }

    template <class Archive>
    void serialize(Archive& archive) {
        archive(mover, played, best, grade, chance_before, chance_after, reason, is_opening, was_lost, proof);
    }
};

struct Review {
    std::vector<ReviewedMove> moves;
    /// The index of the move that decided the game, if one stands out.
    std::optional<std::size_t> decisive{};

    /// Takes over the lessons' better moves and their last chance, and takes back their praise of a move that
    /// its longer search faults, so that no two screens differ. No move decided a game that its loser had
    /// given away in the opening, and never got back into.
    void agree_with(Lessons& lessons);
    /// From 0 to 1: how little of its chances a colour gave away. Nothing if it had no move that mattered.
    std::optional<double> accuracy(Colour colour) const;

    template <class Archive>
    void serialize(Archive& archive) {
        archive(moves, decisive);
    }
};

/// The work for one position: a time, or else a number of nodes.
struct Thoroughness {
    std::optional<Milliseconds> time{};
    std::uint64_t nodes = 80'000;
};

/// Judges every move after the `opening_stones`. `progress` gets the number of positions done. After a stop
/// request the result is empty. It starts from `knowledge`, and adds to it.
Review review(const Game& game, std::size_t opening_stones, analysis::Knowledge& knowledge,
              const Thoroughness& thoroughness = {}, const std::stop_token& stop = {},
              const std::function<void(std::size_t)>& progress = {});

/// If the legal `move` loses by force in a position that is not known to be lost anyway, says how.
std::optional<Reason> warning_for(const Game& game, Point move, analysis::Knowledge& knowledge,
                                  const std::stop_token& stop = {});

}  // namespace gomoku::coach
