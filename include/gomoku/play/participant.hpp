#pragma once

#include <optional>

#include "gomoku/engine/engine.hpp"
#include "gomoku/rules/match.hpp"

namespace gomoku::play {

/// Whoever stands behind a player. Nothing here blocks but `wait`.
class Participant {
  public:
    virtual ~Participant() = default;

    /// The prompt of `match` is theirs to answer.
    virtual void ask(const Match& match, const engine::TimeBudget& budget) = 0;
    /// The question no longer stands, and no answer to it may come.
    virtual void withdraw() = 0;
    /// Their next action, once. Throws Error if they have broken down.
    virtual std::optional<Action> poll() = 0;
    /// Until an answer that they are working on is ready.
    virtual void wait() = 0;
};

/// A person at this machine, who reads the prompt off the screen. Their actions come through
/// GameController::act, which can tell them a refusal at once.
class Human : public Participant {
  public:
    void ask(const Match& /*match*/, const engine::TimeBudget& /*budget*/) override {}
    void withdraw() override {}
    std::optional<Action> poll() override { return std::nullopt; }
    void wait() override {}
};

}  // namespace gomoku::play
