#pragma once

#include "gomoku/analysis/background_store.hpp"
#include "gomoku/analysis/questions.hpp"
#include "gomoku/bots/search_job.hpp"
#include "gomoku/storage/settings.hpp"

namespace gomoku::analysis {

/// A job's result, with all that the job has learnt since it began.
template <class Result>
struct Learning {
    Result result{};
    Entries learnt{};

    template <class Archive>
    void serialize(Archive& archive) {
        archive(result, learnt);
    }
};

/// With the player's number of lines, threads and memory, and no limit of time.
Question question_for(Question::Kind kind, const storage::Settings& settings);

/// Renju's different fifth moves, as many as can be offered.
bool has_fifth_moves(const Game& game);
inline constexpr int kMostFifths = 10;

/// A window's analysis. It works on one question at a time in the background, starts each from the store, and
/// keeps what it finds there.
class Service {
  public:
    Service(std::filesystem::path folder, storage::Problems& problems)
        : store_(std::move(folder), problems) {}
    Service(const Service&) = delete;
    Service& operator=(const Service&) = delete;
    ~Service();

    /// Unless that very question is in hand already.
    void follow(const Game& game, const Question& question);
    void stop();

    /// Takes in what has been found since the last call. The store needs updates of its own.
    void update();
    bool is_running() const { return recalled_ || job_.is_active(); }
    const Findings& findings() const { return findings_; }
    /// Why the work stopped, if it failed.
    const std::string& failure() const { return failure_; }

    BackgroundStore& store() { return store_; }

  private:
    void take(std::optional<Learning<Findings>> answer);

    BackgroundStore store_;
    std::optional<Game> game_;
    Question question_;
    BackgroundStore::Recalled recalled_;
    Findings findings_;
    /// How much of what the job has learnt is with the store.
    std::size_t kept_ = 0;
    std::string failure_;
    bots::SearchJob<Learning<Findings>> job_;
};

}  // namespace gomoku::analysis
