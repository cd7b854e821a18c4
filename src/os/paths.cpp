#include "gomoku/os/files.hpp"

#include <algorithm>
#include <vector>

#include "gomoku/base/translation.hpp"

// What files.hpp promises and the standard library can do on any system.

namespace gomoku::os {

namespace fs = std::filesystem;

void check_path(const fs::path& path) {
    if (path.native().find(fs::path::value_type()) != std::string::npos)
        throw Error(tr("a file name cannot hold a zero byte"));
}

fs::path target_of(const fs::path& path) {
    check_path(path);
    std::error_code error;
    const fs::path target = fs::canonical(path, error);
    return error ? path : target;
}

std::string read_file(const fs::path& path, std::size_t limit) {
    std::error_code error;
    if (const auto size = fs::file_size(path, error);
        error || size <= limit) {  // It may still grow while it is read.
        if (std::string bytes = read_start(path, limit + 1); bytes.size() <= limit) return bytes;
    }
    throw Unreadable(
        tr("the file is larger than the limit of {megabytes} MB", {{"megabytes", limit >> 20U}}));
}

std::chrono::milliseconds unix_time_of(const fs::path& file) {
    return std::chrono::floor<std::chrono::milliseconds>(std::chrono::file_clock::to_sys(time_of(file)))
        .time_since_epoch();
}

void set_unix_time(const fs::path& file, std::chrono::milliseconds time) {
    std::error_code ignored;
    fs::last_write_time(
        file, std::chrono::file_clock::from_sys(std::chrono::sys_time<std::chrono::milliseconds>(time)),
        ignored);
}

void remove_folder(const fs::path& folder) {
    std::error_code ignored;
    fs::remove_all(folder, ignored);
}

bool is_inside(const fs::path& path, const fs::path& folder) {
    std::error_code ignored;
    for (fs::path above = fs::absolute(path, ignored); above.has_relative_path();) {
        above = fs::weakly_canonical(above.parent_path(), ignored);
        if (fs::equivalent(above, folder, ignored)) return true;
    }
    return false;
}

bool is_same_file(const fs::path& one, const fs::path& other) {
    std::error_code ignored;
    return fs::equivalent(one, other, ignored);
}

fs::path free_name(const fs::path& file) {
    fs::path free = file;
    for (int number = 2; is_present(free); ++number)
        free.replace_filename(file.stem().string() + ' ' + std::to_string(number) +
                              file.extension().string());
    return free;
}

void make_private(const fs::path& path) {
    std::error_code ignored;
    fs::permissions(path, fs::perms::group_all | fs::perms::others_all, fs::perm_options::remove, ignored);
}

void make_folder(const fs::path& folder) {
    std::vector<fs::path> missing;
    for (fs::path each = folder; each.has_relative_path() && !is_present(each); each = each.parent_path())
        missing.push_back(each);
    std::error_code error;
    fs::create_directories(folder, error);
    std::for_each(missing.begin(), missing.end(), make_private);
    if (error)
        throw Error(tr("cannot create {folder}: {cause}",
                       {{"folder", folder.string()}, {"cause", system_reason(error)}}));
}

bool is_present(const fs::path& path) {
    std::error_code error;
    return fs::exists(fs::symlink_status(path, error));
}

}  // namespace gomoku::os
