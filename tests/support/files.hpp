#pragma once

#include <filesystem>
#include <random>
#include <string>

#include <gmock/gmock.h>

#include "gomoku/base/error.hpp"
#include "gomoku/os/files.hpp"

#ifndef _WIN32
#include <unistd.h>
#endif

namespace gomoku {

using testing::HasSubstr;

inline const std::string kFakeEngine = "pbrain-fake" GOMOKU_PROGRAM_SUFFIX;

/// Ends a test as skipped on Windows, from however deep within it.
inline void needs_posix([[maybe_unused]] const char* what) {
#ifdef _WIN32
    [&] { GTEST_SKIP() << "Windows has no " << what; }();
    throw testing::AssertionException({testing::TestPartResult::kSkip, __FILE__, __LINE__, what});
#endif
}

/// A folder that lasts as long as this object.
class TempFolder {
  public:
    TempFolder() {
        do {
            path_ = std::filesystem::temp_directory_path() /
                    ("gomoku-test-" + std::to_string(std::random_device()() % 1'000'000));
        } while (!std::filesystem::create_directory(path_));
    }
    TempFolder(const TempFolder&) = delete;
    TempFolder& operator=(const TempFolder&) = delete;
    ~TempFolder() {
        std::error_code ignored;
        std::filesystem::remove_all(path_, ignored);
    }

    const std::filesystem::path& path() const { return path_; }
    std::filesystem::path operator/(const std::string& name) const { return path_ / name; }

    std::filesystem::path write(const std::string& name, std::string_view bytes) const {
        os::make_folder((path_ / name).parent_path());
        os::write_file(path_ / name, bytes);
        return path_ / name;
    }

    /// A Gomocup engine that gives these replies, parted by '|', when it is asked for a move, and then
    /// repeats the last. "exit" and "hang" do just that. It writes all that it hears to the file `heard`.
    std::string fake_engine(std::string_view replies) const {
        write("replies", replies);
        const std::filesystem::path file = path_ / kFakeEngine;
        if (!os::is_present(file)) std::filesystem::copy_file(GOMOKU_PROGRAMS "/tests/" + kFakeEngine, file);
        return file.string();
    }

  private:
    std::filesystem::path path_;
};

/// Takes all permissions from `path` for as long as it lasts. Root may read anything, so it steps down.
class Restricted {
  public:
    Restricted(const TempFolder& home, std::filesystem::path path) : path_(std::move(path)) {
        needs_posix("permission bits");
        namespace fs = std::filesystem;
        fs::permissions(home.path(), fs::perms::all);
        for (const auto& entry : fs::recursive_directory_iterator(home.path()))
            fs::permissions(entry, fs::perms::all);
        fs::permissions(path_, fs::perms::none);
#ifndef _WIN32
        constexpr uid_t kNobody = 65534;
        if (::getuid() == 0 && ::seteuid(kNobody) != 0) throw Error("cannot stop being root");
#endif
    }
    Restricted(const Restricted&) = delete;
    Restricted& operator=(const Restricted&) = delete;
    ~Restricted() {
#ifndef _WIN32
        EXPECT_EQ(::seteuid(::getuid()), 0);
#endif
        std::error_code ignored;
        std::filesystem::permissions(path_, std::filesystem::perms::owner_all, ignored);
    }

  private:
    std::filesystem::path path_;
};

/// The message of the Error that `action` throws, or "no error".
template <class Action>
std::string error_of(Action action) {
    try {
        action();
    } catch (const Error& error) {
        return error.what();
    }
    return "no error";
}

}  // namespace gomoku
