#include "gomoku/bots/bot.hpp"

#include <algorithm>
#include <thread>

#include "gomoku/bots/blocker.hpp"
#include "gomoku/bots/levels.hpp"
#include "gomoku/bots/outside_engine.hpp"

namespace gomoku::bots {

std::unique_ptr<Bot> make_bot(const Seat& seat, std::uint64_t seed) {
    if (seat.kind == Seat::Kind::Outside) return std::make_unique<OutsideEngine>(seat.program);
    if (seat.level == kBlockerLevel) return std::make_unique<Blocker>(seed);
    return std::make_unique<LevelBot>(level(seat.level), seed, seat.level == kTopLevel ? spare_threads() : 1);
}

}  // namespace gomoku::bots
