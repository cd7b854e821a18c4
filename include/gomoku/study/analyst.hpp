#pragma once

#include <optional>
#include <string>

#include "gomoku/bots/search_job.hpp"
#include "gomoku/study/findings.hpp"

namespace gomoku::study {

struct Question {
    enum class Kind : std::uint8_t { BestMoves, BlackWin, WhiteWin, MoveMap, Outside };

    Kind kind = Kind::BestMoves;
    /// For an outside engine.
    std::string program{};
    Milliseconds for_move{};

    friend bool operator==(const Question&, const Question&) = default;

    template <class Archive>
    void serialize(Archive& archive) {
        archive(kind, program, for_move);
    }
};

/// Works on one question after another in the background, and keeps the latest findings.
class Analyst {
  public:
    /// Unless that very question is in hand already.
    void follow(const Game& game, const Question& question);
    void stop();

    void update();
    bool is_running() const { return job_.is_active(); }
    const Findings& findings() const { return findings_; }
    /// Why an outside engine stopped, if it did.
    const std::string& failure() const { return failure_; }

  private:
    std::optional<Game> game_;
    Question question_;
    Findings findings_;
    std::string failure_;
    bots::SearchJob<Findings> job_;
};

}  // namespace gomoku::study
