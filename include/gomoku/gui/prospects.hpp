#pragma once

#include "gomoku/gui/marks.hpp"
#include "gomoku/study/findings.hpp"

namespace gomoku::gui {

// What a candidate promises, as a sign, in words and as a bar. `mover` is the side to move.

Sign sign_for(const study::Candidate& candidate, Colour mover);

/// Of a win that is proved or foreseen; otherwise absent.
Node verdict_on(const study::Candidate& candidate, Colour mover);

engine::Chances blacks_chances(const study::Candidate& candidate, Colour mover);

/// Black's wins, the draws and White's wins, in percent.
Node chance_figures(const engine::Chances& for_black);

/// The same as a bar, upright or lying, with Black at the bottom or on the left.
Node evaluation_bar(const engine::Chances& for_black);

}  // namespace gomoku::gui
