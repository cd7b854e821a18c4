#include "gomoku/coach/set_check.hpp"

#include "gomoku/bots/packing.hpp"

namespace gomoku::coach {

const AnswerKey* SetCheck::key_to(const Puzzle& problem) const {
    const auto found = keys_.find(to_line(problem));
    return found == keys_.end() ? nullptr : &found->second;
}

void SetCheck::start(const Puzzle& problem) {
    asked_ = to_line(problem);
    job_.start<bots::Calling<answer_key>>(problem);
}

bool SetCheck::poll() {
    const std::optional<AnswerKey> key = job_.poll();
    if (!key) return false;
    // The problem is given the task that was found, and is not to be checked again for that.
    for (const std::string& line : {asked_, to_line(key->problem)}) keys_.insert_or_assign(line, *key);
    return true;
}

}  // namespace gomoku::coach
