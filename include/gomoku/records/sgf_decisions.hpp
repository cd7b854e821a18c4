#pragma once

#include <optional>
#include <vector>

#include "gomoku/records/game_tree.hpp"

namespace gomoku::records {

// The private property XO, which has one value for each decision: a choice, a number or an offered point.

/// Nothing for another property, or for an XO that is not ours.
std::optional<std::vector<Decision>> decisions_in(const Property& property);

Property property_for(const std::vector<Decision>& decisions);

}  // namespace gomoku::records
