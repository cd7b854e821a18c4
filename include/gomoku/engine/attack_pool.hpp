#pragma once

#include <array>
#include <atomic>
#include <mutex>
#include <unordered_set>

#include "gomoku/rules/proof.hpp"

namespace gomoku::engine {

/// Owns the attacks of a proof, for any number of threads. It holds equal ones once, and most are equal.
class AttackPool {
  public:
    const Attack* add(Attack attack);
    std::size_t bytes() const { return bytes_; }

  private:
    struct Hash {
        std::size_t operator()(const Attack& attack) const noexcept;
    };

    struct Shard {
        std::mutex mutex;
        std::unordered_set<Attack, Hash> attacks;
    };

    std::array<Shard, 61> shards_;
    std::atomic<std::size_t> bytes_ = 0;
};

}  // namespace gomoku::engine
