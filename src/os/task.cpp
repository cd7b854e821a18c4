#include "gomoku/os/job.hpp"

namespace gomoku::os {

bool Task::is_ready() const {
    return is_active() && done_.wait_for(std::chrono::seconds(0)) == std::future_status::ready;
}

void Task::wait() const {
    if (is_active()) done_.wait();
}

void Task::start(std::function<void(std::stop_token)> work) {
    stop();
    const auto task = std::make_shared<std::packaged_task<void(std::stop_token)>>(std::move(work));
    std::future<void> done = task->get_future();
    thread_ = start_thread([task](std::stop_token token) { (*task)(std::move(token)); });
    done_ = std::move(done);
}

void Task::stop() {
    thread_ = {};
    done_ = {};
}

}  // namespace gomoku::os
