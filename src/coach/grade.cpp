#include "gomoku/coach/grade.hpp"

#include <array>

namespace gomoku::coach {

std::string_view name_of(Grade grade) {
    constexpr std::array<std::string_view, 5> kNames{"best", "good", "inaccuracy", "mistake", "blunder"};
    return kNames.at(static_cast<std::size_t>(grade));
}

Grade grade_for(int loss) {
    return loss >= 15   ? Grade::Blunder
           : loss >= 10 ? Grade::Mistake
           : loss >= 5  ? Grade::Inaccuracy
                        : Grade::Good;
}

}  // namespace gomoku::coach
