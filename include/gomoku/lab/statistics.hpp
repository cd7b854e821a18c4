#pragma once

#include <string>
#include <vector>

namespace gomoku::lab {

/// The first player's results, by pairs of games that share an opening.
class Results {
  public:
    /// `score` is the share of the pair's points, from 0 to 1.
    void add_pair(double score) { pairs_.push_back(score); }

    std::size_t games() const { return 2 * pairs_.size(); }
    double score() const;
    /// Half the width of the score's 95% interval.
    double margin() const;

    /// The log of how much likelier the results are if the player is `elo` stronger than if it is equal.
    double evidence(double elo) const;
    /// Beyond this much evidence either way, a sequential test stops, and errs one time in twenty.
    static constexpr double kConclusive = 2.944;

    /// "57.5% +-6.1% of 200 games (+53 Elo, +10 to +97)".
    std::string summary() const;

  private:
    double variance_of_score() const;

    std::vector<double> pairs_;
};

double elo_of(double score);

}  // namespace gomoku::lab
