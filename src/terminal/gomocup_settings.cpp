#include "gomoku/terminal/gomocup_settings.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "gomoku/base/text.hpp"

namespace gomoku::terminal {

namespace {

constexpr long long kUnlimited = 2'147'483'647;
constexpr long long kMegabyte = 1 << 20;

}  // namespace

void GomocupSettings::set(std::string_view key, std::string_view value) {
    const auto given = to_integer(value);
    if (key == "rule" && (given || rule_named(value))) {
        named_rule_ = rule_named(value);
        rule_ = given.value_or(0);
    }
    if (!given) return;
    is_piskvork_ = is_piskvork_ || key == "game_type";
    const long long time = std::clamp(*given, 0LL, kUnlimited);
    if (key == "timeout_turn") turn_time_ = time;
    if (key == "timeout_match") {
        match_time_ = time_left_ = time;
        match_unlimited_ = time == 0;
        has_clock_ = time != 0;
    }
    if (key == "time_left") {
        time_left_ = time;
        has_clock_ = time != kUnlimited && !match_unlimited_;
        clock_is_fresh_ = true;
    }
    if (key == "time_increment") increment_ = time;
    if (key == "max_memory") memory_ = *given;
    if (key == "hash_size") table_kilobytes_ = std::clamp(*given, 0LL, 1LL << kTableBits);
    if (key == "thread_num") threads_ = std::clamp<long long>(*given, 1, kMostThreads);
    if (key == "max_depth") depth_ = std::min<long long>(*given, engine::kDeepest);
    if (key == "max_node") nodes_ = *given;
}

/// 2 is the continuous game to Piskvork, and Renju to Yixin-Board and to the scripts that imitate it.
bool GomocupSettings::is_continuous() const {
    return rule_ == 2 ? is_piskvork_ && !is_yixin_board_ : (rule_ & 2) != 0;
}

Rule GomocupSettings::rule() const {
    return named_rule_.value_or(rule_numbered(is_continuous() ? rule_ - 2 : rule_));
}

std::string GomocupSettings::remark_on_rule() const {
    const std::string played = fmt::format("playing by the {} rule", name_of(rule()));
    if (is_continuous()) return "the continuous game is not supported; " + played;
    if ((rule_ & (4 | 8)) == (4 | 8)) return "this rule is not supported; " + played;
    return rule_ == 2 ? "rule 2 is taken as Yixin-Board means it; " + played : "";
}

void GomocupSettings::spend(Milliseconds time) {
    time_left_ += increment_ - time.count();
    clock_is_fresh_ = false;
}

void GomocupSettings::begin_game() {
    if (clock_is_fresh_) return;  // Yixin-Board sends START before every move, after the time left.
    time_left_ = match_time_;
    has_clock_ = match_time_ != 0;
}

engine::Limits GomocupSettings::limits(const Board& board, Milliseconds waited) const {
    engine::TimeBudget budget{Milliseconds(turn_time_) - waited};
    if (has_clock_) budget.on_clock = Milliseconds(time_left_) - waited;
    budget.increment = Milliseconds(increment_);
    engine::Limits limits = engine::limits_for(budget, board);
    limits.threads = static_cast<int>(threads_);
    if (depth_ > 0) limits.depth = static_cast<int>(depth_);
    if (nodes_ > 0) limits.nodes = static_cast<std::uint64_t>(nodes_);
    return limits;
}

std::size_t GomocupSettings::table_bytes(std::size_t held, Milliseconds move_time) const {
    // Fresh memory is cleared at about 1 MB a millisecond, so this spends a tenth of the move at most.
    constexpr long long kBytesPerMillisecond = 100'000;
    const std::size_t wanted = wanted_table_bytes();
    const std::size_t affordable = std::min(
        wanted, static_cast<std::size_t>(std::max(move_time.count() * kBytesPerMillisecond, kMegabyte / 4)));
    const bool keeps = held <= wanted && affordable != wanted && affordable < 2 * held;
    return keeps ? held : affordable;
}

std::size_t GomocupSettings::wanted_table_bytes() const {
    // A table larger than a move can fill is only slower.
    const long long move_time =
        match_time_ > 0 ? std::min(turn_time_, match_time_ / 16 + increment_) : turn_time_;
    long long bytes = table_kilobytes_ > 0
                          ? table_kilobytes_ * 1024
                          : std::clamp(move_time * threads_ * 48'000, 2 * kMegabyte, 256 * kMegabyte);
    if (memory_ > 0) bytes = std::min(bytes, (memory_ - (13 + 3 * threads_) * kMegabyte) / 4 * 3);
    return static_cast<std::size_t>(std::max(bytes, kMegabyte / 16));
}

}  // namespace gomoku::terminal
