#pragma once

#include <chrono>
#include <cstdint>
#include <filesystem>
#include <optional>
#include <stop_token>
#include <string>
#include <vector>

#include "gomoku/os/descriptor.hpp"
#include "gomoku/rules/error.hpp"

namespace gomoku::os {

/// Its message lacks a subject and is not translated: whoever knows the program's name words it for people.
class ProcessError : public Error {
  public:
    enum class Kind : std::uint8_t { NotStarted, NotReading, EndlessLine, Ended };

    ProcessError(Kind which, const std::string& message, int system_code = 0)
        : Error(message), kind(which), code(system_code) {}

    Kind kind;
    int code;  ///< For `system_reason`, if it was not started.
};

/// A program started without a shell, in its own folder, and spoken to line by line over two pipes.
///
/// When this object goes, the program's input is closed and it has a second to end by itself before it is
/// killed. Nobody waits for that, except our own program's exit.
class Process {
  public:
    using Deadline = std::chrono::steady_clock::time_point;

    /// Throws ProcessError if it cannot be started. Its standard error is discarded.
    explicit Process(const std::filesystem::path& program, std::vector<std::string> arguments = {});
    Process(const Process&) = delete;
    Process& operator=(const Process&) = delete;
    ~Process();

    /// Throws ProcessError if the program has ended or has stopped reading.
    void say(std::string_view line);

    /// The next line that is not empty, whatever ends it; nothing at the deadline or on a stop request.
    /// Throws ProcessError if the program has ended.
    std::optional<std::string> hear(Deadline deadline, const std::stop_token& stop = {});

  private:
    Descriptor input_;
    Descriptor output_;
    int id_ = -1;
    std::string pending_;
};

}  // namespace gomoku::os
