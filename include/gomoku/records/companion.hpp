#pragma once

#include <array>
#include <filesystem>
#include <string_view>

#include "gomoku/records/document.hpp"

namespace gomoku::records {

// A classic save holds only a position. Its companion, NAME.txt.companion, holds the whole game as SGF, and
// counts only while it leads to the same position, mode and turn.

/// Where the companion of `save` may be: where it is written first, and where it then stays.
std::array<std::filesystem::path, 2> companions_of(const std::filesystem::path& save);

/// The one of the two that would be read.
std::filesystem::path companion_of(const std::filesystem::path& save);

bool is_companion(const std::filesystem::path& file);

/// Puts the whole game in the place of a classic save's position, if it has a companion that counts.
void take_companion(Document& save);

/// That of a save and its companion together.
inline Digest digest_of(std::string_view classic, std::string_view companion) {
    return digest_of(classic) ^ digest_of(companion);
}

/// Throws Error. Whenever it fails or is killed, either the old game or the new one opens whole.
void write_with_companion(const std::filesystem::path& save, std::string_view classic, std::string_view sgf);

/// Throws Error.
void remove_companions(const std::filesystem::path& save);

}  // namespace gomoku::records
