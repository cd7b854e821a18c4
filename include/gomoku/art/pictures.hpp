#pragma once

#include <filesystem>

namespace gomoku::art {

/// Writes grain.png and icon.png into `folder`. Throws Error.
void make_pictures(const std::filesystem::path& folder);

}  // namespace gomoku::art
