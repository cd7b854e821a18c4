#include "gomoku/os/files.hpp"

#include <array>
#include <cstdio>

#include <fcntl.h>
#include <fmt/format.h>
#include <sys/stat.h>

#include "gomoku/os/descriptor.hpp"
#include "gomoku/rules/error.hpp"

namespace gomoku::os {

namespace fs = std::filesystem;

namespace {

void check_name(const fs::path& path) {
    if (path.native().find('\0') != std::string::npos) throw Error("a file name cannot hold a zero byte");
}

/// Writing through a symbolic link must replace the file, not the link.
fs::path resolved(const fs::path& path) {
    std::error_code error;
    const fs::path target = fs::canonical(path, error);
    return error ? path : target;
}

}  // namespace

std::string read_file(const fs::path& path, std::size_t limit) {
    check_name(path);
    // Without O_NONBLOCK, opening a pipe would wait for a writer.
    const Descriptor file(::open(path.c_str(), O_RDONLY | O_NONBLOCK | O_CLOEXEC));
    struct stat status {};
    if (!file || ::fstat(file.number(), &status) != 0) throw Error(system_reason());
    if (S_ISDIR(status.st_mode)) throw Error("this is a folder, not a file");
    if (!S_ISREG(status.st_mode)) throw Error("this is a pipe or a device, not a file");
    std::string bytes;
    std::array<char, 1U << 16U> block;
    while (static_cast<std::size_t>(status.st_size) <= limit && bytes.size() <= limit) {
        const ssize_t count = ::read(file.number(), block.data(), block.size());
        if (count == 0) return bytes;
        if (count < 0 && errno != EINTR) throw Error(system_reason());
        if (count > 0) bytes.append(block.data(), static_cast<std::size_t>(count));
    }
    throw Error(fmt::format("the file is larger than the limit of {} MB", limit >> 20U));
}

void write_file(const fs::path& path, std::string_view bytes) {
    check_name(path);
    const fs::path target = resolved(path);
    struct stat old {};
    const bool replacing = ::stat(target.c_str(), &old) == 0;
    if (replacing && !S_ISREG(old.st_mode)) throw Error("that name belongs to a folder or a device");
    if (replacing && ::access(target.c_str(), W_OK) != 0) throw Error(system_reason());

    fs::path draft;
    Descriptor file;
    for (int attempt = 0; !file; ++attempt) {
        draft = target.parent_path() / fmt::format(".gomoku-{}-{}.part", ::getpid(), attempt);
        file = Descriptor(::open(draft.c_str(), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0666));
        if (!file && errno != EEXIST) throw Error(system_reason());
    }
    if (replacing) ::fchmod(file.number(), old.st_mode & 0777U);
    if (!file.write_all(bytes) || ::fsync(file.number()) != 0 ||
        std::rename(draft.c_str(), target.c_str()) != 0) {
        const std::string reason = system_reason();
        ::unlink(draft.c_str());
        throw Error(reason);
    }
}

void make_folder(const fs::path& folder) {
    std::error_code error;
    fs::create_directories(folder, error);
    if (error) throw Error(fmt::format("cannot create {}: {}", folder.string(), error.message()));
}

bool is_present(const fs::path& path) {
    std::error_code error;
    return fs::exists(fs::symlink_status(path, error));
}

}  // namespace gomoku::os
