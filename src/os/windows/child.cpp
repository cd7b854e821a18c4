#include "gomoku/os/child.hpp"

#include <array>

#include "win32.hpp"

#include "gomoku/base/text.hpp"

namespace gomoku::os {

namespace {

struct Pipe {
    Handle from;
    Handle to;
};

Pipe make_pipe() {
    HANDLE from = nullptr;
    HANDLE to = nullptr;
    if (::CreatePipe(&from, &to, nullptr, 1U << 16U) == 0) fail_to_start(last_error());
    return {own(from), own(to)};
}

/// As the C runtime splits them again.
std::wstring command_line(const std::vector<std::string>& words) {
    std::string line;
    for (const std::string& word : words) {
        line += line.empty() ? "\"" : " \"";
        std::size_t slashes = 0;
        for (const char letter : word) {
            if (letter == '"') line.append(slashes + 1, '\\');
            slashes = letter == '\\' ? slashes + 1 : 0;
            line += letter;
        }
        line.append(slashes, '\\').append("\"");
    }
    return to_wide(line);
}

/// Suspended, and with no handle of ours but `streams`.
PROCESS_INFORMATION spawn(const std::filesystem::path& file, std::wstring command,
                          std::array<HANDLE, 3> streams) {
    for (const HANDLE stream : streams)
        ::SetHandleInformation(stream, HANDLE_FLAG_INHERIT, HANDLE_FLAG_INHERIT);
    SIZE_T size = 0;
    ::InitializeProcThreadAttributeList(nullptr, 1, 0, &size);
    std::vector<std::byte> attributes(size);
    STARTUPINFOEXW start{};
    start.lpAttributeList = reinterpret_cast<LPPROC_THREAD_ATTRIBUTE_LIST>(attributes.data());
    ::InitializeProcThreadAttributeList(start.lpAttributeList, 1, 0, &size);
    ::UpdateProcThreadAttribute(start.lpAttributeList, 0, PROC_THREAD_ATTRIBUTE_HANDLE_LIST, streams.data(),
                                sizeof streams, nullptr, nullptr);
    start.StartupInfo.cb = sizeof start;
    start.StartupInfo.dwFlags = STARTF_USESTDHANDLES;
    start.StartupInfo.hStdInput = streams[0];
    start.StartupInfo.hStdOutput = streams[1];
    start.StartupInfo.hStdError = streams[2];
    PROCESS_INFORMATION process{};
    // Engines look for their files in the current folder.
    const bool has_started =
        ::CreateProcessW(file.c_str(), command.data(), nullptr, nullptr, TRUE,
                         CREATE_NO_WINDOW | CREATE_SUSPENDED | EXTENDED_STARTUPINFO_PRESENT, nullptr,
                         file.parent_path().c_str(), &start.StartupInfo, &process) != 0;
    const std::error_code error = last_error();
    ::DeleteProcThreadAttributeList(start.lpAttributeList);
    if (!has_started) fail_to_start(error);
    return process;
}

/// Without waiting; no value once the other end is closed.
std::optional<std::string> read_waiting(const Handle& pipe) {
    DWORD count = 0;
    if (::PeekNamedPipe(pipe.get(), nullptr, 0, nullptr, &count, nullptr) == 0) return std::nullopt;
    std::string bytes(count, '\0');
    if (count > 0 && ::ReadFile(pipe.get(), bytes.data(), count, &count, nullptr) == 0) return std::nullopt;
    bytes.resize(count);
    return bytes;
}

}  // namespace

struct Child::Handles {
    Handle input;
    Handle output;
    Handle process;
    /// Closing it ends the program and all that it has started, even if we crash.
    Handle job;
};

Child::Child(const std::filesystem::path& program, std::vector<std::string> arguments) {
    Pipe input = make_pipe();
    Pipe output = make_pipe();
    DWORD mode = PIPE_NOWAIT;
    ::SetNamedPipeHandleState(input.to.get(), &mode, nullptr, nullptr);
    const Handle nowhere =
        own(::CreateFileW(L"NUL", GENERIC_WRITE, FILE_SHARE_WRITE, nullptr, OPEN_EXISTING, 0, nullptr));
    Handle job = own(::CreateJobObjectW(nullptr, nullptr));
    JOBOBJECT_EXTENDED_LIMIT_INFORMATION limits{};
    limits.BasicLimitInformation.LimitFlags = JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE;
    ::SetInformationJobObject(job.get(), JobObjectExtendedLimitInformation, &limits, sizeof limits);

    std::error_code error;
    const std::filesystem::path file = std::filesystem::canonical(program, error);
    if (error) fail_to_start(error);
    arguments.insert(arguments.begin(), file.string());
    const PROCESS_INFORMATION process =
        spawn(file, command_line(arguments), {input.from.get(), output.to.get(), nowhere.get()});
    ::AssignProcessToJobObject(job.get(), process.hProcess);
    ::ResumeThread(own(process.hThread).get());
    handles_ = std::make_shared<Handles>(
        Handles{std::move(input.to), std::move(output.from), own(process.hProcess), std::move(job)});
}

Child::~Child() {
    handles_->input.reset();
    see_off_later([handles = handles_] {
        const auto deadline = std::chrono::steady_clock::now() + std::chrono::seconds(1);
        // What it still prints is read, so that it is not held up.
        while (::WaitForSingleObject(handles->process.get(), 2) == WAIT_TIMEOUT &&
               std::chrono::steady_clock::now() < deadline)
            read_waiting(handles->output);
        handles->job.reset();
    });
}

bool Child::write(std::string_view text) {
    const std::string bytes = replaced(text, "\n", "\r\n");
    DWORD written = 0;
    return ::WriteFile(handles_->input.get(), bytes.data(), static_cast<DWORD>(bytes.size()), &written,
                       nullptr) != 0 &&
           written == bytes.size();
}

/// An unnamed pipe cannot be waited for, only asked.
std::optional<std::string> Child::read(std::chrono::milliseconds patience) {
    const auto deadline = std::chrono::steady_clock::now() + patience;
    std::optional<std::string> bytes = read_waiting(handles_->output);
    for (; bytes && bytes->empty() && std::chrono::steady_clock::now() < deadline;
         bytes = read_waiting(handles_->output))
        ::Sleep(1);
    return bytes;
}

}  // namespace gomoku::os
