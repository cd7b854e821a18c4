#pragma once

#include <cstdlib>
#include <filesystem>
#include <string>

#include <gmock/gmock.h>

#include "gomoku/os/files.hpp"
#include "gomoku/rules/error.hpp"

namespace gomoku {

using testing::HasSubstr;

/// A folder that lasts as long as this object.
class TempFolder {
  public:
    TempFolder() {
        std::string name = (std::filesystem::temp_directory_path() / "gomoku-test-XXXXXX").string();
        path_ = ::mkdtemp(name.data());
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

    /// A Gomocup engine that runs the shell code `on_move` whenever it is asked for a move.
    std::filesystem::path fake_engine(const std::string& on_move) const {
        auto file = write("pbrain-fake",
                          "#!/bin/sh\nwhile read -r word rest; do case $word in\nSTART) echo 'MESSAGE "
                          "hello'; echo OK;;\nDONE|TURN) " +
                              on_move + ";;\nesac; done\n");
        std::filesystem::permissions(file, std::filesystem::perms::owner_all);
        return file;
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
