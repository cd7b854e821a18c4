#include "gomoku/rules/clock.hpp"

#include <algorithm>

namespace gomoku {

Clock::Clock(TimeControl control) : control_(control) {
    left_.values.fill(control.at_start());
}

bool Clock::is_low(Player player) const {
    return left_[player] < std::min<Milliseconds>(std::chrono::seconds(20), control_.at_start() / 3);
}

void Clock::revive() {
    for (Milliseconds& left : left_.values) {
        if (left == Milliseconds(0))
            left = std::min<Milliseconds>(std::chrono::seconds(30), control_.at_start());
    }
}

bool Clock::runs_in(const Match& match) const {
    return control_.is_on() && !match.outcome() && match.game().board().stone_count() > 0;
}

void Clock::spend(const Match& match, Milliseconds time) {
    if (!runs_in(match)) return;
    Milliseconds& left = left_[match.on_turn()];
    left = std::max(left - time, Milliseconds(0));
}

bool Clock::has_run_out(const Match& match) const {
    return runs_in(match) && left_[match.on_turn()] == Milliseconds(0);
}

Milliseconds Clock::increment_for(const Match& match, std::size_t event) const {
    const std::span<const Event> history = match.history();
    if (decision_in(history[event].action)) return {};
    const auto stones_in = [](std::span<const Event> events) {
        return std::count_if(events.begin(), events.end(), [](const Event& each) {
            return std::holds_alternative<action::Place>(each.action);
        });
    };
    const auto stones_before = match.game().board().stone_count() - stones_in(history.subspan(event));
    const bool earns = stones_before > 0 && static_cast<std::size_t>(stones_before) >= match.opening_stones();
    return std::chrono::seconds(earns ? control_.increment_seconds : 0);
}

void Clock::follow(const Match& before, const Match& after) {
    if (!control_.is_on()) return;
    const std::size_t shared = shared_actions(before, after);
    if (control_.is_per_move()) {
        // After an undo too, or a move made at the last moment could not be made again in time.
        if (shared < std::max(before.history().size(), after.history().size()))
            left_.values.fill(control_.at_start());
        return;
    }
    for (std::size_t count = before.history().size(); count > shared; --count) {
        Milliseconds& left = left_[before.history()[count - 1].player];
        if (!readings_.empty()) {
            left = readings_.back();
            readings_.pop_back();
        } else if (const Milliseconds earned = increment_for(before, count - 1); left > earned) {
            left -= earned;  // The action was made before the game was last opened.
        }
    }
    for (std::size_t event = shared; event < after.history().size(); ++event) {
        Milliseconds& left = left_[after.history()[event].player];
        readings_.push_back(left);
        left += increment_for(after, event);
    }
}

}  // namespace gomoku
