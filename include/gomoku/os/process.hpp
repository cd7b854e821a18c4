#pragma once

#include <chrono>
#include <filesystem>
#include <optional>
#include <stop_token>
#include <string>
#include <vector>

#include "gomoku/os/descriptor.hpp"

namespace gomoku::os {

/// A program started without a shell, in its own folder, and spoken to line by line over two pipes.
///
/// When this object goes, the program's input is closed and it has a second to end by itself before it is
/// killed. Nobody waits for that, except our own program's exit.
class Process {
  public:
    using Deadline = std::chrono::steady_clock::time_point;

    /// Throws Error if it cannot be started. Its standard error is discarded.
    explicit Process(const std::filesystem::path& program, std::vector<std::string> arguments = {});
    Process(const Process&) = delete;
    Process& operator=(const Process&) = delete;
    ~Process();

    /// Throws Error if the program has ended or has stopped reading.
    void say(std::string_view line);

    /// The next line that is not empty, whatever ends it; nothing at the deadline or on a stop request.
    /// Throws Error if the program has ended.
    std::optional<std::string> hear(Deadline deadline, const std::stop_token& stop = {});

  private:
    Descriptor input_;
    Descriptor output_;
    int id_ = -1;
    std::string pending_;
};

}  // namespace gomoku::os
