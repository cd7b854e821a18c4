#pragma once

#include <functional>
#include <future>
#include <memory>
#include <optional>
#include <stop_token>
#include <thread>
#include <utility>

namespace gomoku::os {

/// A page in a browser has no threads, so there `work` is done before this returns.
std::jthread start_thread(std::function<void(std::stop_token)> work);

/// The part of a Job that is the same for every result, and so is compiled once.
class Task {
  public:
    /// From `start` until the result is taken or the work cancelled.
    bool is_active() const { return done_.valid(); }
    bool is_ready() const;
    void wait() const;
    /// Asks for the result as soon as possible.
    void hurry() { thread_.request_stop(); }

  protected:
    void start(std::function<void(std::stop_token)> work);
    /// Rethrows what the work threw.
    void finish() { done_.get(); }
    void stop();

  private:
    std::future<void> done_;
    std::jthread thread_;
};

/// Work on another thread that its owner polls for. Its destructor cancels it.
template <class Result>
class Job : public Task {
  public:
    /// Cancels any work in hand. `work` must return soon after a stop request.
    void start(std::function<Result(std::stop_token)> work) {
        const auto result = std::make_shared<std::optional<Result>>();
        result_ = result;
        Task::start(
            [result, work = std::move(work)](const std::stop_token& stop) { result->emplace(work(stop)); });
    }

    /// The result, once. Rethrows what the work threw.
    std::optional<Result> poll() {
        if (!is_ready()) return std::nullopt;
        finish();
        return std::move(*result_);
    }

    /// Stops the work and drops its result.
    void cancel() {
        stop();
        result_.reset();
    }

  private:
    std::shared_ptr<std::optional<Result>> result_;
};

}  // namespace gomoku::os
