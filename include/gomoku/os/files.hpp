#pragma once

#include <cstdint>
#include <filesystem>
#include <memory>
#include <string>
#include <string_view>
#include <system_error>

#include "gomoku/base/error.hpp"
#include "gomoku/os/system_reason.hpp"

namespace gomoku::os {

inline constexpr std::size_t kLargestFile = std::size_t{16} << 20U;

/// A file or folder could not be reached, which says nothing against what it holds.
class Unreadable : public Error {
  public:
    explicit Unreadable(const std::string& cause) : Error(cause) {}
    explicit Unreadable(std::error_code code)
        : Error(system_reason(code)),
          missing_(code == std::errc::no_such_file_or_directory || code == std::errc::not_a_directory) {}

    bool is_missing() const { return missing_; }

  private:
    bool missing_ = false;
};

/// Throws Error if the system would take the path for another.
void check_path(const std::filesystem::path& path);

/// What writing to `path` must replace: the file behind a symbolic link, and not the link. Throws Error.
std::filesystem::path target_of(const std::filesystem::path& path);

/// A sentence on why this system allows no file of that name; empty if it does.
std::string objection_to_name(std::string_view name);

/// The whole of a regular file. Throws Unreadable, at once for a pipe, a device or a file over `limit` bytes.
std::string read_file(const std::filesystem::path& path, std::size_t limit = kLargestFile);

/// At most the first `count` bytes of a regular file. Throws Unreadable.
std::string read_start(const std::filesystem::path& path, std::size_t count);

enum class Readers : std::uint8_t { Usual, OwnerOnly };

/// Replaces the file in one step, so that a crash, a power cut or a full disk leaves the old one whole.
/// Throws Error.
void write_file(const std::filesystem::path& path, std::string_view bytes, Readers readers = Readers::Usual);

/// Renames a file within its folder, over any that has the new name. Throws Error.
void rename_file(const std::filesystem::path& from, const std::filesystem::path& to);

/// Does nothing if there is no such file. Throws Error.
void remove_file(const std::filesystem::path& path);

/// With all that it holds. What cannot be removed stays.
void remove_folder(const std::filesystem::path& folder);

/// When the file was last written; the least time if that cannot be told.
std::filesystem::file_time_type time_of(const std::filesystem::path& file);

/// The same since 1970, for another system. Setting it does nothing where it cannot be done.
std::chrono::milliseconds unix_time_of(const std::filesystem::path& file);
void set_unix_time(const std::filesystem::path& file, std::chrono::milliseconds time);

/// Keeps other claims off a folder until it is destroyed or its program ends, however that happens.
using Claim = std::shared_ptr<const void>;
/// Throws Error if the folder cannot be opened. Null if it is claimed already.
Claim claim_folder(const std::filesystem::path& folder);

/// Waits for the claim. Null if it cannot be had within a few seconds, since a program that hangs must not
/// stop this one.
Claim lock_folder(const std::filesystem::path& folder);

/// Whether `path` lies in `folder` or below it, however either is spelt.
bool is_inside(const std::filesystem::path& path, const std::filesystem::path& folder);

/// Whether both exist and are one file, however each is spelt.
bool is_same_file(const std::filesystem::path& one, const std::filesystem::path& other);

/// `file` if nothing has that name, and otherwise the first free one of "NAME 2", "NAME 3" and so on.
std::filesystem::path free_name(const std::filesystem::path& file);

/// Takes all rights from other users, where the system lets us. On Windows a user's folders are private as it
/// is.
void make_private(const std::filesystem::path& path);

/// Creates a folder and its parents, each private. Throws Error.
void make_folder(const std::filesystem::path& folder);

/// Whether anything has this name; never throws.
bool is_present(const std::filesystem::path& path);

}  // namespace gomoku::os
