#pragma once

#include <filesystem>
#include <ostream>
#include <vector>

#include "gomoku/base/random.hpp"
#include "gomoku/engine/cell.hpp"
#include "gomoku/engine/engine.hpp"
#include "gomoku/engine/network.hpp"

namespace gomoku::lab {

/// One turn of a self-play game.
struct Turn {
    std::int16_t played = engine::kNoCell;
    std::int16_t best = engine::kNoCell;  ///< kNoCell where the position teaches nothing.
    std::int16_t score = 0;
};

struct TrainingGame {
    Rule rule = Rule::Freestyle;
    int size = kClassicSize;
    int black_result = 0;  ///< 1, 0 or -1.
    std::vector<Turn> turns;

    /// Whether so many moves were not the best that the result says little.
    bool is_rough() const;
};

struct SelfPlayPlan {
    int games = 10'000;
    std::uint64_t nodes = 4'000;
    int threads = 1;
    std::uint64_t seed = 1;
    /// Every move is then the best that was found.
    bool is_careful = false;
};

/// One game from a random opening, under a random rule and size.
TrainingGame self_play_game(engine::Engine& engine, const SelfPlayPlan& plan, Random& random);

/// Appends games to `file`, a line each, until it holds as many as planned; so it resumes when run again.
void self_play(const engine::Network& network, const SelfPlayPlan& plan, const std::filesystem::path& file,
               std::ostream& log);

/// Skips a line that an interruption cut short. Throws Error for any other that is no game.
std::vector<TrainingGame> read_games(const std::filesystem::path& file);

}  // namespace gomoku::lab
