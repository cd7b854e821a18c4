#pragma once

#include <functional>
#include <memory>
#include <span>
#include <string_view>

#include "gomoku/bots/bot.hpp"
#include "gomoku/engine/network.hpp"
#include "gomoku/engine/tuning.hpp"

namespace gomoku::lab {

/// Makes a fresh player for each game.
using PlayerMaker = std::function<std::unique_ptr<bots::Bot>(std::uint64_t seed)>;

/// Our own search in this process. With no `nodes` it takes the time that it is given.
PlayerMaker search_player(std::shared_ptr<const engine::Network> network, const engine::Tuning& tuning,
                          std::uint64_t nodes);

/// Reads one of these, and throws Error for anything else:
///   PATH[,KEY=VALUE...]   a Gomocup engine, with INFO settings
///   level=N[,KEY=VALUE...]  one of the game's levels, on one thread; the keys are the fields of bots::Level
///   self[,KEY=VALUE...]   our search; the keys are `nodes`, `network`, the fields of engine::Tuning,
///                         and `rule` to play as if that were in force
PlayerMaker player_from(std::string_view description);

/// An adjustable number of the search, and a change to it that is just large enough to matter.
struct Knob {
    std::string_view name;
    int engine::Tuning::*field;
    int step;
};

std::span<const Knob> knobs();

}  // namespace gomoku::lab
