#include "gomoku/coach/schedule.hpp"

#include <array>

namespace gomoku::coach {

void Attempt::record(bool is_solved, Day today) {
    constexpr std::array kDays{1, 3, 7, 21};
    if (is_solved && is_waiting(today)) return;
    solved = solved || is_solved;
    if (is_solved && !due) return;
    streak = is_solved ? streak + 1 : 0;
    due.reset();
    if (const auto step = static_cast<std::size_t>(streak); step < kDays.size())
        due = today + std::chrono::days(kDays[step]);
}

}  // namespace gomoku::coach
