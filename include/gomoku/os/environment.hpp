#pragma once

#include <chrono>
#include <filesystem>
#include <optional>
#include <string>

namespace gomoku::os {

/// An environment variable; an empty one counts as unset.
std::optional<std::string> variable(const char* name);

/// Whether `path` is a file that this user may run.
bool is_program(const std::filesystem::path& path);

bool output_is_terminal();

/// Makes writing to a closed pipe an error instead of the end of the program.
void ignore_closed_pipes();

/// By the local calendar.
std::chrono::sys_days today();

/// Local time in a `strftime` format.
std::string local_time(std::filesystem::file_time_type time, const char* format);

}  // namespace gomoku::os
