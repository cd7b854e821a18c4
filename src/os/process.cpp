#include "gomoku/os/process.hpp"

#include <array>
#include <csignal>
#include <future>
#include <mutex>
#include <thread>

#include <fcntl.h>
#include <poll.h>
#include <spawn.h>
#include <sys/wait.h>

#include "gomoku/os/environment.hpp"
#include "gomoku/os/system_reason.hpp"
#include "gomoku/rules/error.hpp"

extern char** environ;  // NOLINT(readability-redundant-declaration): POSIX promises no header for it.

namespace gomoku::os {

namespace {

constexpr std::size_t kLongestLine = 1U << 16U;
constexpr int kStopCheckMilliseconds = 10;

struct Pipe {
    Descriptor from;
    Descriptor to;
};

[[noreturn]] void fail_to_start(int code) {
    throw ProcessError(ProcessError::Kind::NotStarted, "could not be started: " + system_reason(code), code);
}

Pipe make_pipe() {
    std::array<int, 2> ends{};
    if (::pipe2(ends.data(), O_CLOEXEC) != 0) fail_to_start(errno);
    return {Descriptor(ends[0]), Descriptor(ends[1])};
}

/// Reads what it still prints, so that it is not held up. Whatever it has started ends with it.
void see_off(pid_t id, const Descriptor& output) {
    const auto deadline = std::chrono::steady_clock::now() + std::chrono::seconds(1);
    const auto has_ended = [id] {
        siginfo_t ending{};
        // It stays unreaped, so that its id cannot go to another process before the kill.
        return ::waitid(P_PID, static_cast<id_t>(id), &ending, WEXITED | WNOHANG | WNOWAIT) != 0 ||
               ending.si_pid != 0;
    };
    std::array<char, 1U << 16U> block;
    while (!has_ended() && std::chrono::steady_clock::now() < deadline) {
        if (::read(output.number(), block.data(), block.size()) <= 0)
            std::this_thread::sleep_for(std::chrono::milliseconds(2));
    }
    ::kill(-id, SIGKILL);
    ::waitpid(id, nullptr, 0);
}

/// The threads that see programs off. They are joined when our own program exits.
class Farewells {
  public:
    void add(pid_t id, Descriptor output) {
        const std::scoped_lock lock(mutex_);
        std::erase_if(running_, [](const std::future<void>& one) {
            return one.wait_for(std::chrono::seconds(0)) == std::future_status::ready;
        });
        running_.push_back(
            std::async(std::launch::async, [id, output = std::move(output)] { see_off(id, output); }));
    }

  private:
    std::mutex mutex_;
    std::vector<std::future<void>> running_;
};

Farewells& farewells() {
    static Farewells all;
    return all;
}

}  // namespace

Process::Process(const std::filesystem::path& program, std::vector<std::string> arguments) {
    ignore_closed_pipes();
    Pipe input = make_pipe();
    Pipe output = make_pipe();
    input_ = std::move(input.to);
    output_ = std::move(output.from);
    for (const Descriptor* ours : {&input_, &output_}) ::fcntl(ours->number(), F_SETFL, O_NONBLOCK);

    // Engines look for their files in the current folder.
    std::error_code error;
    const std::filesystem::path file = std::filesystem::canonical(program, error);
    if (error) fail_to_start(error.value());
    arguments.insert(arguments.begin(), std::filesystem::absolute(program).string());
    std::vector<char*> words;
    words.reserve(arguments.size() + 1);
    for (std::string& argument : arguments) words.push_back(argument.data());
    words.push_back(nullptr);

    posix_spawn_file_actions_t actions;
    ::posix_spawn_file_actions_init(&actions);
    ::posix_spawn_file_actions_adddup2(&actions, input.from.number(), STDIN_FILENO);
    ::posix_spawn_file_actions_adddup2(&actions, output.to.number(), STDOUT_FILENO);
    ::posix_spawn_file_actions_addopen(&actions, STDERR_FILENO, "/dev/null", O_WRONLY, 0);
    ::posix_spawn_file_actions_addchdir_np(&actions, file.parent_path().c_str());
    // Its own process group, so that whatever it starts ends with it.
    posix_spawnattr_t attributes;
    ::posix_spawnattr_init(&attributes);
    ::posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETPGROUP);
    const int failure = ::posix_spawn(&id_, file.c_str(), &actions, &attributes, words.data(), environ);
    ::posix_spawnattr_destroy(&attributes);
    ::posix_spawn_file_actions_destroy(&actions);
    if (failure != 0) fail_to_start(failure);
}

Process::~Process() {
    input_ = Descriptor();
    farewells().add(id_, std::move(output_));
}

void Process::say(std::string_view line) {
    if (!input_.write_all(std::string(line) + '\n'))
        throw ProcessError(ProcessError::Kind::NotReading, "has ended or stopped reading");
}

std::optional<std::string> Process::hear(Deadline deadline, const std::stop_token& stop) {
    while (std::chrono::steady_clock::now() < deadline && !stop.stop_requested()) {
        pending_.erase(0, pending_.find_first_not_of("\r\n"));
        if (const auto end = pending_.find_first_of("\r\n"); end != std::string::npos) {
            std::string line = pending_.substr(0, end);
            pending_.erase(0, end + 1);
            return line;
        }
        if (pending_.size() > kLongestLine)
            throw ProcessError(ProcessError::Kind::EndlessLine, "sent an endless line");
        pollfd readable{output_.number(), POLLIN, 0};
        if (::poll(&readable, 1, kStopCheckMilliseconds) <= 0) continue;
        std::array<char, 4096> block{};
        const ssize_t count = ::read(output_.number(), block.data(), block.size());
        if (count <= 0) throw ProcessError(ProcessError::Kind::Ended, "ended unexpectedly");
        pending_.append(block.data(), static_cast<std::size_t>(count));
    }
    return std::nullopt;
}

}  // namespace gomoku::os
