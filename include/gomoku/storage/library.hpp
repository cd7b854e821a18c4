#pragma once

#include <filesystem>
#include <functional>
#include <string_view>
#include <vector>

#include "gomoku/records/reading.hpp"

namespace gomoku::storage {

struct SaveFile {
    std::filesystem::path path;
    std::filesystem::file_time_type time;
};

/// The files in a folder, newest first, without reading any. Hidden files, set-aside ones and companions are
/// left out. A missing folder has none. Throws os::Unreadable.
std::vector<SaveFile> list_saves(const std::filesystem::path& folder,
                                 const std::function<bool(const std::string& name)>& skips = {});

inline constexpr std::size_t kLongestName = 120;  ///< In bytes.

/// Without stray spaces. Throws Error with the reason if it will not do for a file.
std::string checked_name(std::string_view typed);

struct SaveName {
    std::string file;
    records::Format format;
};

/// The file for a typed name: in the format of its extension if it has one, otherwise in the `usual` one.
/// Throws Error with the reason if the name will not do.
SaveName save_name(std::string_view typed, records::Format usual);

}  // namespace gomoku::storage
