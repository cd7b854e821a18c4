#pragma once

#include <functional>

#include "gomoku/coach/progress.hpp"
#include "gomoku/coach/review.hpp"
#include "gomoku/gui/vocabulary.hpp"

namespace gomoku::gui {

Tone tone_of(coach::Grade grade);

/// "?!", "?" or "??"; empty for a sound move.
std::string sign_of(coach::Grade grade);

/// Black's win chance after each move, with the errors marked. A click or a drag chooses a move. `review`
/// must outlive the node.
Node chance_graph(const coach::Review& review, std::size_t current,
                  const std::function<void(std::size_t)>& choose);

/// A rating after each result, with its axes. `history` has at least two points.
Node rating_graph(const std::vector<coach::RatingPoint>& history, double height);

/// `graph` with labels down its left side, and one below each end.
Node with_axes(Node graph, const std::vector<std::string>& levels, std::string first, std::string last);

}  // namespace gomoku::gui
