#pragma once

#include <cstddef>

#include <nlohmann/json_fwd.hpp>

namespace gomoku::play {

// Each rewrites version 1 of a stored format as version 2, and throws for content that makes no sense.

void migrate_settings(nlohmann::json& settings);

/// Version 1 left undone moves on the main line. Returns how many.
std::size_t migrate_resumption(nlohmann::json& resumption);

}  // namespace gomoku::play
