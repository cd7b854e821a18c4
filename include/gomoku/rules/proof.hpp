#pragma once

#include <memory>
#include <vector>

#include "gomoku/rules/game.hpp"

namespace gomoku {

/// A move of the winner, with the answer to every defence. docs/proofs.md says how it is followed. Attacks
/// are shared: one may serve in many positions.
struct Attack {
    struct Answer {
        Point defence;
        const Attack* attack;

        friend bool operator==(const Answer&, const Answer&) = default;
    };

    /// Only the first attack can lack one, where the loser is to move.
    Move move{};
    /// Against a pass, and against each defence that is not listed. Null if the winner then makes five.
    const Attack* otherwise = nullptr;
    std::vector<Answer> answers{};
    /// The prover's remark that a series of threats did not win here. No check rests on it.
    bool is_quiet = false;

    friend bool operator==(const Attack&, const Attack&) = default;

    const Answer* answer_to(Point defence) const {
        for (const Answer& answer : answers) {
            if (answer.defence == defence) return &answer;
        }
        return nullptr;
    }
};

/// A claim that `winner` wins from `start`, with the strategy that does it.
struct Proof {
    Game start;
    Colour winner = Colour::Black;
    /// Null if the winner makes five at once.
    const Attack* first = nullptr;
    /// Owns the attacks.
    std::shared_ptr<const void> storage{};
};

}  // namespace gomoku
