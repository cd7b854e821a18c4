#include "gomoku/coach/set_check.hpp"

#include "gomoku/bots/packing.hpp"

namespace gomoku::coach {

const AnswerKey* SetCheck::key_to(const Puzzle& problem) const {
    const auto found = keys_.find(problem.id());
    return found == keys_.end() ? nullptr : &found->second;
}

void SetCheck::start(const Puzzle& problem) {
    job_.start<bots::Calling<answer_key>>(problem.game);
}

void SetCheck::poll() {
    if (const std::optional<AnswerKey> key = job_.poll()) keys_.emplace(key->problem.id(), *key);
}

}  // namespace gomoku::coach
