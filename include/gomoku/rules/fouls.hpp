#pragma once

#include <optional>
#include <string_view>
#include <vector>

#include "gomoku/rules/board.hpp"
#include "gomoku/rules/rule.hpp"

namespace gomoku {

enum class Foul : std::uint8_t { Overline, DoubleFour, DoubleThree };

std::string_view name_of(Foul foul);

/// The foul that a stone of `colour` on the free `point` would be.
std::optional<Foul> foul_at(const Board& board, Point point, Colour colour, Rule rule);

/// Every free point that is forbidden to `colour`, row by row.
std::vector<Point> forbidden_points(const Board& board, Colour colour, Rule rule);

}  // namespace gomoku
