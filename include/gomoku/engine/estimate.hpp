#pragma once

#include "gomoku/engine/score.hpp"

namespace gomoku::engine {

/// What the network makes of a position, for the side to move.
struct Estimate {
    static constexpr Score kLargestSwing = 2047;
    static constexpr int kLargestBreadth = 511;

    Score score;
    /// How far below and above `score` a short search ends, one time in six each.
    Score fall;
    Score rise;
    /// The policy's entropy, in the policy's units: 0 where one move is obvious.
    int breadth;

    friend bool operator==(const Estimate&, const Estimate&) = default;
};

}  // namespace gomoku::engine
