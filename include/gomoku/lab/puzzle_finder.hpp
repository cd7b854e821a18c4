#pragma once

#include <functional>
#include <optional>

#include "gomoku/coach/puzzle.hpp"

namespace gomoku::lab {

/// Whether a puzzle of this goal, motif and length is worth the checks that remain.
using Wanted = std::function<bool(const coach::Puzzle&)>;

/// The puzzle in a position, if it has one: a win or a threat that lies clear of the edge, and few answers.
std::optional<coach::Puzzle> puzzle_in(const Game& game, const Wanted& wanted);

/// An estimate, for a puzzle that `puzzle_in` has found and left unrated.
int rating_of(const coach::Puzzle& puzzle);

}  // namespace gomoku::lab
