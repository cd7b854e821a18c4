#include "gomoku/os/environment.hpp"

#include <csignal>
#include <cstdlib>
#include <iostream>

#include <unistd.h>

namespace gomoku::os {

namespace {

/// By the XDG base directory rules.
std::filesystem::path base_folder(const char* name, const char* under_home) {
    if (const auto given = variable(name); given && std::filesystem::path(*given).is_absolute())
        return std::filesystem::path(*given) / "gomoku";
    return home_folder().empty() ? "" : home_folder() / under_home / "gomoku";
}

}  // namespace

std::optional<std::string> variable(const char* name) {
    const char* value = std::getenv(name);
    if (value == nullptr || *value == '\0') return std::nullopt;
    return value;
}

bool is_program(const std::filesystem::path& path) {
    std::error_code ignored;
    return std::filesystem::is_regular_file(path, ignored) && ::access(path.c_str(), X_OK) == 0;
}

bool output_is_terminal() {
    return ::isatty(STDOUT_FILENO) != 0;
}

void prepare_streams() {
    // A closed pipe and a limit on the size of files then fail a write, which can be reported.
    std::signal(SIGPIPE, SIG_IGN);
    std::signal(SIGXFSZ, SIG_IGN);
}

std::filesystem::path home_folder() {
    return variable("HOME").value_or("");
}

std::vector<std::filesystem::path> drives() {
    return {};
}

std::filesystem::path data_folder() {
    return base_folder("XDG_DATA_HOME", ".local/share");
}

std::filesystem::path config_folder() {
    return base_folder("XDG_CONFIG_HOME", ".config");
}

std::vector<std::string> arguments(int argc, char** argv) {
    return {argv + std::min(argc, 1), argv + argc};
}

void report_failure(const std::string& message) {
    std::cerr << message << '\n';
}

std::tm local_parts(std::time_t time) {
    std::tm parts{};
    ::localtime_r(&time, &parts);
    return parts;
}

}  // namespace gomoku::os
