#include "gomoku/os/process.hpp"

#include <array>
#include <csignal>
#include <thread>

#include <fcntl.h>
#include <poll.h>
#include <spawn.h>
#include <sys/socket.h>
#include <sys/wait.h>

#include "gomoku/rules/error.hpp"

extern char** environ;  // NOLINT(readability-redundant-declaration): POSIX promises no header for it.

namespace gomoku::os {

namespace {

constexpr std::size_t kLongestLine = 1U << 16U;
constexpr int kStopCheckMilliseconds = 10;

}  // namespace

Process::Process(const std::filesystem::path& program, std::vector<std::string> arguments) {
    // A socket, unlike a pipe, can be written to without risking SIGPIPE.
    std::array<int, 2> ends{};
    if (::socketpair(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0, ends.data()) != 0) throw Error(system_reason());
    channel_ = Descriptor(ends[0]);
    const Descriptor theirs(ends[1]);

    arguments.insert(arguments.begin(), program.string());
    std::vector<char*> words;
    words.reserve(arguments.size() + 1);
    for (std::string& argument : arguments) words.push_back(argument.data());
    words.push_back(nullptr);

    posix_spawn_file_actions_t actions;
    ::posix_spawn_file_actions_init(&actions);
    ::posix_spawn_file_actions_adddup2(&actions, theirs.number(), STDIN_FILENO);
    ::posix_spawn_file_actions_adddup2(&actions, theirs.number(), STDOUT_FILENO);
    ::posix_spawn_file_actions_addopen(&actions, STDERR_FILENO, "/dev/null", O_WRONLY, 0);
    // Its own process group, so that whatever it starts ends with it.
    posix_spawnattr_t attributes;
    ::posix_spawnattr_init(&attributes);
    ::posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETPGROUP);
    const int failure = ::posix_spawn(&id_, program.c_str(), &actions, &attributes, words.data(), environ);
    ::posix_spawnattr_destroy(&attributes);
    ::posix_spawn_file_actions_destroy(&actions);
    if (failure != 0) throw Error("could not be started: " + system_reason(failure));
}

Process::~Process() {
    ::shutdown(channel_.number(), SHUT_WR);
    pollfd closed{channel_.number(), 0, 0};
    ::poll(&closed, 1, 30);  // A moment to end by itself.
    ::kill(-id_, SIGKILL);
    ::waitpid(id_, nullptr, 0);
}

void Process::say(std::string_view line) {
    const std::string bytes = std::string(line) + '\n';
    const ssize_t sent = ::send(channel_.number(), bytes.data(), bytes.size(), MSG_NOSIGNAL | MSG_DONTWAIT);
    if (sent != static_cast<ssize_t>(bytes.size())) throw Error("has ended or stopped reading");
}

std::optional<std::string> Process::hear(Deadline deadline, const std::stop_token& stop) {
    while (std::chrono::steady_clock::now() < deadline && !stop.stop_requested()) {
        if (const auto end = pending_.find('\n'); end != std::string::npos) {
            std::string line = pending_.substr(0, end);
            pending_.erase(0, end + 1);
            return line;
        }
        if (pending_.size() > kLongestLine) throw Error("sent an endless line");
        pollfd readable{channel_.number(), POLLIN, 0};
        if (::poll(&readable, 1, kStopCheckMilliseconds) <= 0) continue;
        std::array<char, 4096> block{};
        const ssize_t count = ::read(channel_.number(), block.data(), block.size());
        if (count <= 0) throw Error("ended unexpectedly");
        pending_.append(block.data(), static_cast<std::size_t>(count));
    }
    return std::nullopt;
}

}  // namespace gomoku::os
