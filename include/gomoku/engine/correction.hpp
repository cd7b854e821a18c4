#pragma once

#include <algorithm>
#include <cstdlib>

#include "gomoku/engine/position.hpp"
#include "gomoku/engine/score.hpp"

namespace gomoku::engine {

/// Correction history: how far the network has lately been off, in positions that look alike. Its errors
/// repeat within one search, since most of the board is the same.
class Correction {
  public:
    /// Two ways of looking alike: the same last move, and the same threats on both sides.
    struct Kind {
        Colour mover = Colour::Black;
        Cell last_move = kNoCell;
        int threats = 0;
    };

    static Kind kind_of(const Position& position, Cell last_move) {
        int threats = 0;
        for (const Colour colour : kColours) {
            threats = threats * 37 + position.count(colour, kFour);
            for (const Threats threat : {kOpenFour, kFourThree, kDoubleThree})
                threats = threats * 2 + (position.has(colour, threat) ? 1 : 0);
        }
        return {position.to_move(), last_move, threats % kThreatSlots};
    }

    /// What to add to the network's score.
    Score operator()(const Kind& kind) const {
        return (by_last_move_[kind.mover][kind.last_move] + by_threats_[kind.mover][kind.threats]) /
               kPerPoint;
    }

    /// `error` is the search's score less the corrected one. It counts for `weight` 32nds.
    void learn(const Kind& kind, Score error, int weight) {
        constexpr Score kLargestError = 300;
        const int step = std::clamp(std::clamp(error, -kLargestError, kLargestError) * weight / 32,
                                    -kBound / 2, kBound / 2);
        for (std::int16_t* value :
             {&by_last_move_[kind.mover][kind.last_move], &by_threats_[kind.mover][kind.threats]})
            *value = static_cast<std::int16_t>(*value + step - *value * std::abs(step) / kBound);
    }

  private:
    static constexpr int kBound = 4096;
    static constexpr int kPerPoint = 64;
    static constexpr int kThreatSlots = 2039;

    PerColour<PerCell<std::int16_t>> by_last_move_{};
    PerColour<Table<std::int16_t, kThreatSlots>> by_threats_{};
};

}  // namespace gomoku::engine
