#pragma once

#include <optional>

#include "gomoku/gui/vocabulary.hpp"

namespace gomoku::gui {

/// A list of moves, Black's on the left, on ruled lines that go on to its foot. The blank ones are numbered
/// from `next_number`, if the game goes on. It grows.
Node scoresheet(ui::Rows rows, double row_height, std::optional<std::size_t> next_number = {});

/// One move of it. `name` follows the number, and is the cell's label.
Node move_cell(std::string id, const std::string& number, Node stone, Node name, bool is_current,
               Callback press);

}  // namespace gomoku::gui
