#pragma once

#include <chrono>
#include <cstdint>
#include <filesystem>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "gomoku/base/error.hpp"

namespace gomoku::os {

/// Its message lacks a subject and is not translated: whoever knows the program's name words it for people.
class ProcessError : public Error {
  public:
    enum class Kind : std::uint8_t { NotStarted, NotReading, EndlessLine, Ended };

    ProcessError(Kind which, const std::string& message, std::error_code system_code = {})
        : Error(message), kind(which), code(system_code) {}

    Kind kind;
    std::error_code code;  ///< For `system_reason`, if it was not started.
};

/// A program started without a shell, in its own folder, with a pipe to it and one from it.
///
/// When this object goes, the program's input is closed and it has a second to end by itself before it is
/// killed, with whatever it has started. Nobody waits for that, except our own program's exit.
class Child {
  public:
    /// Throws ProcessError. Its standard error is discarded.
    Child(const std::filesystem::path& program, std::vector<std::string> arguments);
    Child(const Child&) = delete;
    Child& operator=(const Child&) = delete;
    ~Child();

    /// Never waits. Returns false if the program has ended or has stopped reading.
    bool write(std::string_view bytes);
    /// What it prints within `patience`, which may be nothing; no value once it has ended.
    std::optional<std::string> read(std::chrono::milliseconds patience);

  private:
    struct Handles;
    std::shared_ptr<Handles> handles_;
};

[[noreturn]] void fail_to_start(std::error_code cause);

/// Runs `farewell` on a thread that is joined when our own program exits.
void see_off_later(std::function<void()> farewell);

}  // namespace gomoku::os
