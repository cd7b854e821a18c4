#include "gomoku/os/files.hpp"

#include <algorithm>
#include <array>
#include <cstdio>

#include <fcntl.h>
#include <fmt/format.h>
#include <sys/stat.h>

#include "descriptor.hpp"
#include "gomoku/base/error.hpp"
#include "gomoku/base/translation.hpp"

namespace gomoku::os {

namespace fs = std::filesystem;

namespace {

[[noreturn]] void fail_to_read() {
    throw Unreadable(std::error_code(errno, std::generic_category()));
}

Descriptor open_regular(const fs::path& path) {
    check_path(path);
    // Without O_NONBLOCK, opening a pipe would wait for a writer.
    Descriptor file(::open(path.c_str(), O_RDONLY | O_NONBLOCK | O_CLOEXEC));
    struct stat status {};
    if (!file || ::fstat(file.number(), &status) != 0) fail_to_read();
    if (S_ISDIR(status.st_mode)) throw Unreadable(tr("this is a folder, not a file"));
    if (!S_ISREG(status.st_mode)) throw Unreadable(tr("this is a pipe or a device, not a file"));
    return file;
}

std::string read_up_to(const Descriptor& file, std::size_t most) {
    std::string bytes;
    std::array<char, 1U << 16U> block;
    while (bytes.size() < most) {
        const ssize_t count =
            ::read(file.number(), block.data(), std::min(block.size(), most - bytes.size()));
        if (count == 0) break;
        if (count < 0 && errno != EINTR) fail_to_read();
        if (count > 0) bytes.append(block.data(), static_cast<std::size_t>(count));
    }
    return bytes;
}

/// A new name survives a power cut only once its folder is on the disk. Some file systems cannot flush a
/// folder, and the file is in place all the same, so a failure is no error.
void flush_folder_of(const fs::path& file) {
    const fs::path folder = file.has_parent_path() ? file.parent_path() : ".";
    const Descriptor opened(::open(folder.c_str(), O_RDONLY | O_DIRECTORY | O_CLOEXEC));
    if (opened) ::fsync(opened.number());
}

}  // namespace

std::string read_start(const fs::path& path, std::size_t count) {
    return read_up_to(open_regular(path), count);
}

void write_file(const fs::path& path, std::string_view bytes, Readers readers) {
    const mode_t allowed = readers == Readers::OwnerOnly ? 0700 : 0777;
    const fs::path target = target_of(path);
    struct stat old {};
    const bool replacing = ::stat(target.c_str(), &old) == 0;
    if (replacing && !S_ISREG(old.st_mode)) throw Error(tr("that name belongs to a folder or a device"));
    if (replacing && ::access(target.c_str(), W_OK) != 0) throw Error(system_reason());

    fs::path draft;
    Descriptor file;
    for (int attempt = 0; !file; ++attempt) {
        draft = target.parent_path() / fmt::format(".gomoku-{}-{}.part", ::getpid(), attempt);
        file = Descriptor(::open(draft.c_str(), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0666U & allowed));
        if (!file && errno != EEXIST) throw Error(system_reason());
    }
    if (replacing) ::fchmod(file.number(), old.st_mode & allowed);
    if (!file.write_all(bytes) || ::fsync(file.number()) != 0 ||
        std::rename(draft.c_str(), target.c_str()) != 0) {
        const std::string reason = system_reason();
        ::unlink(draft.c_str());
        throw Error(reason);
    }
    flush_folder_of(target);
}

void rename_file(const fs::path& from, const fs::path& to) {
    if (std::rename(from.c_str(), to.c_str()) != 0) throw Error(system_reason());
    flush_folder_of(to);
}

void remove_file(const fs::path& path) {
    if (::unlink(path.c_str()) != 0 && errno != ENOENT) throw Error(system_reason());
}

fs::file_time_type time_of(const fs::path& file) {
    std::error_code ignored;
    return fs::last_write_time(file, ignored);
}

std::string objection_to_name(std::string_view /*name*/) {
    return {};
}

}  // namespace gomoku::os
