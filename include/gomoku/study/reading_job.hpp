#pragma once

#include <atomic>
#include <optional>
#include <utility>

#include "gomoku/base/error.hpp"
#include "gomoku/base/translation.hpp"
#include "gomoku/os/job.hpp"
#include "gomoku/records/progress.hpp"

namespace gomoku::study {

/// A long reading in the background, with its progress.
template <class Result>
class ReadingJob {
  public:
    /// `read` takes an OnProgress.
    template <class Read>
    void start(Read read) {
        job_.cancel();
        share_ = 0;
        job_.start([this, read = std::move(read)](const std::stop_token& stop) -> std::optional<Result> {
            try {
                return read([&](double share) {
                    if (stop.stop_requested()) throw Cancelled();
                    share_ = share;
                });
            } catch (const Cancelled&) {
                return std::nullopt;
            } catch (const std::bad_alloc&) {
                throw Error(tr("it is too large for the memory at hand"));
            }
        });
        is_cancelled_ = false;
    }

    bool is_active() const { return job_.is_active(); }
    double share() const { return share_; }
    /// It stays active until the reader next looks up, so that nobody waits for that.
    void cancel() {
        job_.hurry();
        is_cancelled_ = true;
    }
    bool is_cancelled() const { return is_cancelled_; }

    /// The result, once, unless it was cancelled. Throws Error.
    std::optional<Result> poll() {
        std::optional<Result> result = job_.poll().value_or(std::nullopt);
        if (is_cancelled_) result.reset();
        return result;
    }

  private:
    /// No Error, which a reader might take for a fault of the file.
    struct Cancelled : std::exception {};

    std::atomic<double> share_ = 0;
    bool is_cancelled_ = false;
    os::Job<std::optional<Result>> job_;
};

}  // namespace gomoku::study
