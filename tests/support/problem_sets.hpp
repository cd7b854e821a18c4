#pragma once

#include "gomoku/coach/set_codes.hpp"

namespace gomoku::coach {

/// Black wins with g8 or k8; White must block at k8; Black makes five at l8.
inline ProblemSet small_set(std::string title = "club") {
    ProblemSet set{std::move(title)};
    for (const char* line : {"win 2 0 freestyle 15 black h8,i8,j8 a1,a3,a5",
                             "defend 1 0 freestyle 15 white g8,h8,i8,j8 f8,a1,a3",
                             "win 1 0 renju 15 black h8,i8,j8,k8 g8,a1,a3,a5"})
        set.add(puzzle_from(line));
    return set;
}

/// With a digit for each problem's grading.
inline HandIn work_on(const ProblemSet& set, std::string pupil, std::string_view gradings,
                      std::uint32_t serial = 1) {
    HandIn work{id_of(set), serial, std::move(pupil)};
    for (const char digit : gradings) work.gradings.push_back(static_cast<Grading>(digit - '0'));
    return work;
}

}  // namespace gomoku::coach
