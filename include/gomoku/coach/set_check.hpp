#pragma once

#include <map>

#include "gomoku/bots/search_job.hpp"
#include "gomoku/coach/answer_key.hpp"

namespace gomoku::coach {

/// Has the solver look at problems in the background, one at a time, and remembers what it finds.
class SetCheck {
  public:
    /// Nothing until the problem has been checked.
    const AnswerKey* key_to(const Puzzle& problem) const;

    bool is_busy() const { return job_.is_active(); }
    void start(const Puzzle& problem);
    void poll();

  private:
    std::map<std::pair<std::string, Puzzle::Goal>, AnswerKey> keys_;
    Puzzle::Goal goal_{};
    bots::SearchJob<AnswerKey> job_;
};

}  // namespace gomoku::coach
