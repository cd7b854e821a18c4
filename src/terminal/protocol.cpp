#include "gomoku/terminal/protocol.hpp"

#include <condition_variable>
#include <deque>
#include <mutex>
#include <thread>
#include <utility>

#include "gomoku/base/text.hpp"
#include "gomoku/storage/folders.hpp"
#include "gomoku/terminal/gomocup_server.hpp"

namespace gomoku::terminal {

namespace {

/// Commands that wait for the brain. Bounded, so that a flood of input cannot fill the memory.
class Inbox {
  public:
    void push(Command command) {
        std::unique_lock lock(mutex_);
        changed_.wait(lock, [this] { return commands_.size() < kMostWaiting; });
        commands_.push_back(std::move(command));
        changed_.notify_all();
    }

    /// The oldest command, which stays until `done`. Nothing once the inbox is empty and `closing`.
    std::optional<Command> peek(const std::stop_token& closing) {
        std::unique_lock lock(mutex_);
        if (!changed_.wait(lock, closing, [this] { return !commands_.empty(); })) return std::nullopt;
        return commands_.front();
    }

    void done() {
        const std::scoped_lock lock(mutex_);
        commands_.pop_front();
        changed_.notify_all();
    }

    void wait_until_empty(std::chrono::seconds patience) {
        std::unique_lock lock(mutex_);
        changed_.wait_for(lock, patience, [this] { return commands_.empty(); });
    }

  private:
    static constexpr std::size_t kMostWaiting = 1'000;

    std::mutex mutex_;
    std::condition_variable_any changed_;
    std::deque<Command> commands_;
};

}  // namespace

void run_protocol(const Console& console) {
    console.in.tie(nullptr);  // Only the brain's thread may touch the output.
    Inbox inbox;
    const std::jthread thinker([&](const std::stop_token& closing) {
        GomocupServer server(console.out, storage::Folders::of_user().positions());
        for (; const auto command = inbox.peek(closing); inbox.done()) {
            if (console.out) server.obey(*command);
        }
    });
    std::stop_source searches;
    while (true) {
        const auto line = read_line(console.in);
        // A script's last commands get their answers, but a manager that has died leaves no endless search.
        if (!line) inbox.wait_until_empty(std::chrono::seconds(10));
        const std::string word = lower_case(line.value_or("end"));
        if (word == "end" || word == "yxstop") {
            std::exchange(searches, {}).request_stop();
            if (word == "end") return;
        } else {
            inbox.push({.line = word, .stop = searches.get_token()});
        }
    }
}

}  // namespace gomoku::terminal
