#pragma once

#include <stop_token>
#include <vector>

#include "gomoku/coach/grade.hpp"
#include "gomoku/rules/match.hpp"

namespace gomoku::coach {

/// A decision under an opening rule that cost the player who made it, by the engine's estimate.
struct OpeningError {
    /// What they were asked to do. Stones or offers in a row are one decision.
    Task task = Task::Place;
    /// The stones were followed by a choice of colours, so they had to be even.
    bool was_for_balance = false;
    /// The last stone that was on the board after it.
    std::size_t index = 0;
    /// The colour that its maker had once the opening was over.
    Colour colour = Colour::Black;
    Grade grade = Grade::Inaccuracy;
    /// Its maker's, from 0 to 1.
    double chance_before = 0;
    double chance_after = 0;
};

/// In order. There are none under a rule in which nobody chooses a colour.
std::vector<OpeningError> opening_errors(const Match& match, const std::stop_token& stop = {});

}  // namespace gomoku::coach
