#pragma once

#include <optional>
#include <string_view>
#include <vector>

#include "gomoku/rules/board.hpp"

namespace gomoku {

enum class Foul : std::uint8_t { Overline, DoubleFour, DoubleThree };

std::string_view name_of(Foul foul);

/// The foul that a black stone on the free `point` would be under Renju rules.
std::optional<Foul> foul_at(const Board& board, Point point);

/// Every free point that is forbidden to Black, row by row.
std::vector<Point> forbidden_points(const Board& board);

}  // namespace gomoku
