#pragma once

#include "gomoku/analysis/findings.hpp"
#include "gomoku/gui/marks.hpp"

namespace gomoku::gui {

// What a candidate promises, as a sign, in words and as a bar. `mover` is the side to move.

Sign sign_for(const analysis::Candidate& candidate, Colour mover);

std::string proof_in_words(const analysis::ForcedWin& proof);

/// Of a win that is proved or foreseen; otherwise absent.
Node verdict_on(const analysis::Candidate& candidate, Colour mover);

engine::Chances blacks_chances(const analysis::Candidate& candidate, Colour mover);

/// Black's wins, the draws and White's wins, in percent.
Node chance_figures(const engine::Chances& for_black);

/// The same as a bar, upright or lying, with Black at the bottom or on the left.
Node evaluation_bar(const engine::Chances& for_black);

}  // namespace gomoku::gui
