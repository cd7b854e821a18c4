#include "gomoku/os/environment.hpp"

#include <iostream>

#include "gomoku/base/text.hpp"
#include "utf8_console.hpp"
#include "win32.hpp"

namespace gomoku::os {

std::optional<std::string> variable(const char* name) {
    std::wstring value(32'768, L'\0');  // The most that one can hold.
    value.resize(
        ::GetEnvironmentVariableW(to_wide(name).c_str(), value.data(), static_cast<DWORD>(value.size())));
    return value.empty() ? std::nullopt : std::optional(to_utf8(value));
}

std::filesystem::path home_folder() {
    return variable("USERPROFILE").value_or("");
}

std::vector<std::filesystem::path> drives() {
    std::vector<std::filesystem::path> roots;
    char letter = 'A';
    for (DWORD present = ::GetLogicalDrives(); present != 0; present >>= 1U, ++letter) {
        if ((present & 1U) != 0) roots.emplace_back(std::string(1, letter) + ":\\");
    }
    return roots;
}

std::filesystem::path data_folder() {
    const auto roaming = variable("APPDATA");
    return roaming ? std::filesystem::path(*roaming) / "Gomoku" : "";
}

std::filesystem::path config_folder() {
    return data_folder();
}

/// Those of `main` are in the system's old code page, which loses most scripts.
std::vector<std::string> arguments(int /*argc*/, char** /*argv*/) {
    int count = 0;
    wchar_t** words = ::CommandLineToArgvW(::GetCommandLineW(), &count);
    std::vector<std::string> all;
    for (int index = 1; index < count; ++index) all.push_back(to_utf8(words[index]));
    ::LocalFree(words);
    return all;
}

void report_failure(const std::string& message) {
    if (::GetFileType(::GetStdHandle(STD_ERROR_HANDLE)) == FILE_TYPE_UNKNOWN) {
        ::MessageBoxW(nullptr, to_wide(message).c_str(), L"Gomoku", MB_OK | MB_ICONERROR);
    } else {
        std::cerr << message << '\n';
    }
}

bool is_program(const std::filesystem::path& path) {
    std::error_code ignored;
    return std::filesystem::is_regular_file(path, ignored) && lower_case(path.extension().string()) == ".exe";
}

/// One that understands escape sequences, which it must be asked to.
bool output_is_terminal() {
    DWORD mode = 0;
    const HANDLE output = ::GetStdHandle(STD_OUTPUT_HANDLE);
    return ::GetConsoleMode(output, &mode) != 0 &&
           ::SetConsoleMode(output, mode | ENABLE_VIRTUAL_TERMINAL_PROCESSING) != 0;
}

void prepare_streams() {
    static const Utf8Console console;
}

std::tm local_parts(std::time_t time) {
    std::tm parts{};
    ::localtime_s(&parts, &time);
    return parts;
}

}  // namespace gomoku::os
