#pragma once

#include "gomoku/base/random.hpp"
#include "gomoku/engine/engine.hpp"

namespace gomoku::lab {

struct OpeningKind {
    Rule rule = Rule::Freestyle;
    int size = kClassicSize;
    /// The largest advantage accepted, and the search that measures it.
    engine::Score tolerance = 70;
    std::uint64_t nodes = 20'000;
};

/// A cluster of a few random stones, anywhere on the board, that `judge` finds nearly even.
Game balanced_opening(const OpeningKind& kind, engine::Engine& judge, Random& random);

}  // namespace gomoku::lab
