#pragma once

#include <cstdint>
#include <string_view>

namespace gomoku::coach {

enum class Grade : std::uint8_t { Best, Good, Inaccuracy, Mistake, Blunder };

std::string_view name_of(Grade grade);

/// For giving up so many points of win chance.
Grade grade_for(int loss);

}  // namespace gomoku::coach
