#pragma once

#include <stop_token>

#include "gomoku/coach/puzzle.hpp"
#include "gomoku/rules/notation.hpp"

namespace gomoku::coach {

/// What the solver finds in a problem.
struct AnswerKey {
    static constexpr std::size_t kMostAnswers = 8;

    /// With the task that fits its position, or with no length if none does.
    Puzzle problem{};
    /// First moves that win as quickly as any, or that defend.
    std::vector<Point> answers{};
    /// There are answers beyond those.
    bool has_more = false;
    /// The first answer, and all that is forced after it.
    std::vector<Point> line{};

    template <class Archive>
    void serialize(Archive& archive) {
        archive(problem, answers, has_more, line);
    }
};

/// The task is to win, or to stop a win that is threatened. The problem's own goal is tried first.
AnswerKey answer_key(const Puzzle& problem, const std::stop_token& stop = {});

/// Whether it has no answer, one or several, and which.
std::string verdict_on(const AnswerKey& key, const Namer& namer);

}  // namespace gomoku::coach
