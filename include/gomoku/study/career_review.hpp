#pragma once

#include <map>

#include "gomoku/coach/debriefing.hpp"
#include "gomoku/coach/progress.hpp"
#include "gomoku/study/collection.hpp"

namespace gomoku::study {

/// The lessons of one player's games, found one game after another off the caller's thread.
class CareerReview {
  public:
    /// The latest are taken.
    static constexpr std::size_t kMostGames = 1'000;
    static constexpr std::size_t kMostMoments = 100;

    /// The store must outlive it.
    explicit CareerReview(analysis::BackgroundStore& store) : store_(store) {}

    /// Turns to the filter's player, or else the human who played the computer. No game is reviewed twice.
    void begin(std::shared_ptr<const Collection> games, const GameFilter& filter, double rating);
    void update();

    /// Null until it has begun.
    const std::shared_ptr<const Collection>& games() const { return games_; }
    const GameFilter& filter() const { return filter_; }
    bool is_busy() const { return done() < size(); }
    std::size_t size() const { return own_.size(); }
    std::size_t done() const { return done_; }

    /// By the opening's name, which may be empty, and the player's colour.
    const std::map<std::pair<std::string, Colour>, coach::Tally>& results() const { return results_; }
    /// The wins that the player missed, and the mistakes by which they allowed one.
    const std::map<coach::Motif, int>& missed() const { return missed_; }
    const std::map<coach::Motif, int>& allowed() const { return allowed_; }
    /// Those at which the game could still be saved or won.
    const coach::Lessons& moments() const { return moments_; }

  private:
    /// A game's last position, its moves, and the colour that is taught.
    using Key = std::tuple<std::uint64_t, std::vector<Move>, Colour>;

    void look_at(std::size_t number, Colour colour);
    void count(const coach::Lessons& lessons);

    std::shared_ptr<const Collection> games_;
    GameFilter filter_;
    double rating_ = 0;
    analysis::BackgroundStore& store_;
    std::vector<std::pair<std::size_t, Colour>> own_;
    std::size_t done_ = 0;
    std::optional<coach::Debriefing> debriefing_;
    Key key_;
    std::map<Key, coach::Lessons> known_;
    std::map<std::pair<std::string, Colour>, coach::Tally> results_;
    std::map<coach::Motif, int> missed_;
    std::map<coach::Motif, int> allowed_;
    coach::Lessons moments_;
};

}  // namespace gomoku::study
