#include "gomoku/engine/attack_pool.hpp"

#include "gomoku/base/random.hpp"

namespace gomoku::engine {

std::size_t AttackPool::Hash::operator()(const Attack& attack) const noexcept {
    std::uint64_t hash = 0;
    const auto mix = [&](Point point, const Attack* next) {
        const int place = point.row * kLargestSize + point.column;
        hash =
            Random(hash ^ std::hash<const Attack*>()(next) << 9U ^ static_cast<std::uint64_t>(place)).next();
    };
    mix(attack.move.value_or(Point{}), attack.otherwise);
    for (const Attack::Answer& answer : attack.answers) mix(answer.defence, answer.attack);
    return static_cast<std::size_t>(hash);
}

const Attack* AttackPool::add(Attack attack) {
    constexpr std::size_t kOverhead = 40;
    attack.answers.shrink_to_fit();
    Shard& shard = shards_[Hash()(attack) % shards_.size()];
    const std::scoped_lock lock(shard.mutex);
    const auto [kept, is_new] = shard.attacks.insert(std::move(attack));
    if (is_new) bytes_ += kOverhead + sizeof(Attack) + kept->answers.size() * sizeof(Attack::Answer);
    return &*kept;
}

}  // namespace gomoku::engine
