#pragma once

#include <algorithm>
#include <chrono>
#include <cstddef>

// docs/server.md states these.

namespace gomoku::server {

inline constexpr std::chrono::hours kInvitationLife{24};
inline constexpr std::chrono::hours kRoomLife{7 * 24};
/// For a request's head, and again for a connection's first message.
inline constexpr std::chrono::seconds kTimeToSpeak{10};
inline constexpr std::chrono::seconds kLongestSilence{30};
inline constexpr std::chrono::seconds kTimeForAFile{300};
inline constexpr std::size_t kMostUnsent = 32;
inline constexpr std::size_t kMostSpectators = 100;
inline constexpr std::size_t kMostAtASeat = 4;

/// Those that an operator may change.
struct Capacity {
    int rooms = 20'000;
    int connections = 20'000;
    /// Connections at once, and new rooms in a day.
    int per_address = 200;
};

/// So many at once, and then one in each period.
struct Rate {
    int burst;
    std::chrono::milliseconds period;
};

inline constexpr Rate kMessageRate{50, std::chrono::milliseconds(100)};
/// A class behind one address may mistype a few times each. Over a day the period decides, not the burst.
inline constexpr Rate kGuessRate{120, std::chrono::seconds(5)};

/// A token bucket, kept as the time at which it will be full again.
class Bucket {
  public:
    using Time = std::chrono::milliseconds;

    bool is_full(Time now) const { return full_at_ <= now; }
    bool has_one(Rate rate, Time now) const { return full_at_ - now <= (rate.burst - 1) * rate.period; }

    bool take_one(Rate rate, Time now) {
        if (!has_one(rate, now)) return false;
        full_at_ = std::max(full_at_, now) + rate.period;
        return true;
    }

  private:
    Time full_at_{};
};

}  // namespace gomoku::server
