#pragma once

#include <chrono>
#include <ctime>
#include <filesystem>
#include <optional>
#include <string>
#include <vector>

namespace gomoku::os {

/// An environment variable; an empty one counts as unset.
std::optional<std::string> variable(const char* name);

/// Each is empty if the user has none. The last two are this program's own, by the system's conventions.
std::filesystem::path home_folder();
std::filesystem::path data_folder();
std::filesystem::path config_folder();

/// Such as C:\ and D:\ on Windows. None where all folders have one root.
std::vector<std::filesystem::path> drives();

/// Those after the program's name, as UTF-8.
std::vector<std::string> arguments(int argc, char** argv);

/// On standard error, or in a box for a program that has none.
void report_failure(const std::string& message);

/// Whether `path` is a file that this user may run.
bool is_program(const std::filesystem::path& path);

bool output_is_terminal();

/// Makes writing to a closed pipe an error instead of the end of the program, and the console speak UTF-8.
void prepare_streams();

std::tm local_parts(std::time_t time);

/// By the local calendar.
std::chrono::sys_days today();

/// Local time in a `strftime` format.
std::string local_time(std::filesystem::file_time_type time, const char* format);

}  // namespace gomoku::os
