#include "gomoku/coach/set_check.hpp"

#include "gomoku/bots/packing.hpp"

namespace gomoku::coach {

const AnswerKey* SetCheck::key_to(const Puzzle& problem) const {
    const auto found = keys_.find({problem.id(), problem.goal});
    return found == keys_.end() ? nullptr : &found->second;
}

void SetCheck::start(const Puzzle& problem) {
    goal_ = problem.goal;
    job_.start<bots::Calling<answer_key>>(problem);
}

void SetCheck::poll() {
    const std::optional<AnswerKey> key = job_.poll();
    if (!key) return;
    // The problem is given the goal that was found, and is not to be checked again for that.
    for (const Puzzle::Goal goal : {goal_, key->problem.goal})
        keys_.insert({{key->problem.id(), goal}, *key});
}

}  // namespace gomoku::coach
