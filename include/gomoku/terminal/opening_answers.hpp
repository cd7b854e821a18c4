#pragma once

#include <span>
#include <stop_token>
#include <string>
#include <vector>

#include "gomoku/bots/negotiator.hpp"

namespace gomoku::terminal {

/// The brain's side of the protocol's opening commands. Each takes the stones in the order of play, and
/// throws Error if they do not fit.
class OpeningAnswers {
  public:
    using Lines = std::vector<std::string>;

    struct Swap2Answer {
        std::vector<Point> added;
        bool takes_white = false;
    };

    /// `empty` has the rule and the size, and `limits` are for one command.
    OpeningAnswers(Game empty, engine::Engine& engine, const engine::Limits& limits, Random& random,
                   std::stop_token stop);

    /// Three stones, two more, or a colour with no stone.
    Swap2Answer swap2(std::span<const Point> stones);
    /// The lines for Yixin-Board's steps 1 to 3.
    Lines yixin_swap2(int step, std::span<const Point> stones);
    /// And for its steps 1 to 6. In the last, the offers follow the four stones.
    Lines yixin_soosorv(int step, int fifths, std::span<const Point> stones);

  private:
    Match replayed(Opening opening, std::span<const Point> stones) const;
    /// Finds the next action, and applies it.
    Action decide(Match& match);
    Lines picked_fifth(std::span<const Point> stones);

    Game empty_;
    engine::Engine& engine_;
    bots::Effort effort_;
    Random& random_;
    std::stop_token stop_;
};

}  // namespace gomoku::terminal
