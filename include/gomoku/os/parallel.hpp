#pragma once

#include <atomic>
#include <exception>
#include <mutex>
#include <thread>
#include <vector>

namespace gomoku::os {

/// Runs `job(index)` for each index below `count` on `threads` threads, until one returns false.
/// Rethrows the first exception.
template <class Job>
void run_jobs(int count, int threads, Job job) {
    std::atomic<int> next = 0;
    std::exception_ptr failure;
    std::once_flag failed;
    const auto work = [&] {
        try {
            for (int index = next++; index < count; index = next++) {
                if (!job(index)) next = count;
            }
        } catch (...) {
            next = count;
            std::call_once(failed, [&] { failure = std::current_exception(); });
        }
    };
    {
        std::vector<std::jthread> workers;
        for (int i = 1; i < threads; ++i) workers.emplace_back(work);
        work();
    }
    if (failure) std::rethrow_exception(failure);
}

}  // namespace gomoku::os
