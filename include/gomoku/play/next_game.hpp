#pragma once

#include "gomoku/play/saving.hpp"

namespace gomoku::play {

/// From the start, with the same players in the same roles.
Opened restart(const GameState& game, const Series& series);

/// The same, but two humans or two computers take turns to begin. A lone human keeps the role they chose.
Opened rematch(const GameState& game, const Series& series);

/// The game that the referee last ruled on. It goes on as the one in `recent`, if there is one.
Opened refereed_game(std::shared_ptr<Referee> referee, const std::filesystem::path& recent);

}  // namespace gomoku::play
