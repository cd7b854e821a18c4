#pragma once

#include <filesystem>
#include <string>
#include <string_view>

namespace gomoku::os {

inline constexpr std::size_t kLargestFile = std::size_t{16} << 20U;

/// The whole of a regular file. Throws Error, at once for a pipe, a device or a file over `limit` bytes.
std::string read_file(const std::filesystem::path& path, std::size_t limit = kLargestFile);

/// Replaces the file in one step, so that a crash or a full disk leaves the old one whole. Throws Error.
void write_file(const std::filesystem::path& path, std::string_view bytes);

/// Creates a folder and its parents. Throws Error.
void make_folder(const std::filesystem::path& folder);

/// Whether anything has this name; never throws.
bool is_present(const std::filesystem::path& path);

}  // namespace gomoku::os
