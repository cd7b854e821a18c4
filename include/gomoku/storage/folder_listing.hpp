#pragma once

#include <filesystem>
#include <stop_token>
#include <string>
#include <string_view>
#include <vector>

namespace gomoku::storage {

/// What the player is looking for on the disk.
enum class Sought : std::uint8_t { Game, Folder, Program };

struct FolderEntry {
    bool is_folder;
    std::string name;
    std::string folded_name;
};

/// The folders, then the files that may be what is sought, each by name. Throws os::Unreadable.
std::vector<FolderEntry> list_folder(const std::filesystem::path& folder, Sought sought,
                                     const std::stop_token& stop = {});

/// Where a name or a path leads that was typed or pasted while `folder` was on show. It may be in quotes, or
/// start with `~`.
std::filesystem::path typed_path(const std::filesystem::path& folder, std::string_view typed);

/// The root if the user has no home.
std::filesystem::path home_folder();

}  // namespace gomoku::storage
