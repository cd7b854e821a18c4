#pragma once

#include <chrono>
#include <filesystem>
#include <optional>
#include <stop_token>
#include <string>
#include <vector>

#include "gomoku/os/descriptor.hpp"

namespace gomoku::os {

/// A program started without a shell and spoken to line by line. It ends with this object.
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

    /// The next line; nothing at the deadline or on a stop request. Throws Error if the program has ended.
    std::optional<std::string> hear(Deadline deadline, const std::stop_token& stop = {});

  private:
    Descriptor channel_;
    int id_ = -1;
    std::string pending_;
};

}  // namespace gomoku::os
