#pragma once

#include <string>
#include <vector>

#include "gomoku/coach/combination.hpp"
#include "gomoku/coach/lessons.hpp"
#include "gomoku/rules/notation.hpp"

namespace gomoku::coach {

// What the coach says. It speaks of "the opponent" and of moves, so that it suits any reader.

/// What is wrong with a move; empty if nothing can be named.
std::string fault(const Reason& reason, const Namer& namer);

/// The better move, and what it builds or stops; empty if none is known or `fault` has named it.
std::string remedy(const Reason& reason, const Namer& namer);

/// Both of them.
std::string explanation(const Reason& reason, const Namer& namer);

std::string explanation(const OpeningError& error);

/// What one move of a forced line threatens or answers.
std::string narration(const Step& step, const Namer& namer);

/// What was good about the best move.
std::string praise(const Highlight& best);

/// One after the other, without the empty ones.
std::string in_sequence(std::initializer_list<std::string> sentences);

}  // namespace gomoku::coach
