#pragma once

#include <optional>
#include <string_view>

#include "gomoku/base/random.hpp"
#include "gomoku/bots/bot.hpp"

namespace gomoku::bots {

/// Even a level that is limited by nodes must answer on a slow machine.
inline constexpr Milliseconds kLongestThought{10'000};

/// How one of the computer's levels sees and thinks.
struct Level {
    std::string_view name;
    /// On the scale of the player's rating; the steps come from `gomoku-lab ladder`.
    int rating = 0;
    /// The chance in percent of noticing a point next to the last moves. It fades with distance.
    int attention = 100;
    /// The chance of noticing a plain open three; diagonal and broken ones are missed more.
    int vigilance = 100;
    /// The search for a move; 0 to play at first sight.
    std::uint64_t nodes = 0;
    /// How far below the best one of its first moves may be, for the sake of variety.
    engine::Score opening_margin = 180;
    /// Whether it plays the proved win as Black in the classic game.
    bool knows_strategy = false;
};

/// `number` is from kBlockerLevel to kTopLevel.
const Level& level(int number);

/// Reads a level's number or name, in any letter case.
std::optional<int> level_named(std::string_view text);

/// One for each core. A browser has only one.
int all_threads();
/// How many threads a search may take without starving the rest of the machine.
int spare_threads();

/// Plays the best of the moves that it notices.
class LevelBot : public Bot {
  public:
    /// Each of the `threads` gets the level's nodes.
    LevelBot(const Level& level, std::uint64_t seed, int threads = 1);

    Move choose(const Game& game, const engine::TimeBudget& budget, const std::stop_token& stop) override;

  private:
    std::vector<Point> noticed_moves(const Game& game);
    Move proved_move(const Game& game, const engine::Limits& limits, const std::stop_token& stop);
    Move opening_move(const Game& game, engine::Limits limits, const std::stop_token& stop);
    bool notices_three(const engine::Tactics& tactics);

    Level level_;
    Random random_;
    int threads_;
    engine::Engine engine_;
};

}  // namespace gomoku::bots
