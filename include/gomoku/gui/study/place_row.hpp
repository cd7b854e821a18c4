#pragma once

#include "gomoku/gui/vocabulary.hpp"

namespace gomoku::gui {

/// A line of a list that leads somewhere. Its title is cut to one line.
Node place_row(std::string id, const std::string& title, std::string details, Callback go,
               Tone tone = Tone::Muted);

}  // namespace gomoku::gui
