#pragma once

#include "gomoku/gui/vocabulary.hpp"

namespace gomoku::gui {

/// Black on white in every theme, since not all cameras read the reverse. Absent if the link is too long.
Node qr_code(const std::string& link);

}  // namespace gomoku::gui
