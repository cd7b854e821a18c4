#include "gomoku/play/autosave.hpp"

#include <utility>

#include "gomoku/os/job.hpp"

namespace gomoku::play {

Autosave::Autosave(std::filesystem::path folder, const std::filesystem::path& predecessor,
                   const GameState& state)
    : file_(std::move(folder), predecessor, state) {}

void Autosave::keep(GameState state) {
    std::unique_lock lock(mutex_);
    // A later state makes an earlier one needless, unless that is a finished game.
    if (!waiting_.empty() && !waiting_.back().outcome()) waiting_.pop_back();
    waiting_.push_back(std::move(state));
    if (status_.writing) return;
    status_.writing = true;
    lock.unlock();
    try {
        thread_ = os::start_thread([this](const std::stop_token&) { write_all(); });
    } catch (const std::system_error&) {  // There is no memory for a thread.
        write_all();
    }
}

Autosave::Status Autosave::status() const {
    const std::scoped_lock lock(mutex_);
    return status_;
}

void Autosave::wait() const {
    std::unique_lock lock(mutex_);
    changed_.wait(lock, [this] { return !status_.writing; });
}

void Autosave::write_all() {
    std::unique_lock lock(mutex_);
    while (!waiting_.empty()) {
        const GameState state = std::move(waiting_.front());
        waiting_.pop_front();
        lock.unlock();
        std::optional<std::string> failure;
        try {
            file_.write(state);
        } catch (const std::exception& error) {
            failure = error.what();
        }
        lock.lock();
        status_ = {!waiting_.empty(), std::move(failure), file_.path()};
        changed_.notify_all();
    }
}

}  // namespace gomoku::play
