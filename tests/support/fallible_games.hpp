#pragma once

#include "gomoku/bots/levels.hpp"
#include "gomoku/coach/lessons.hpp"

namespace gomoku::coach {

struct FallibleGame {
    Game game;
    Pupil pupil;
    Colour colour;
};

/// One of levels 1 to 4, which see few combinations, against one of levels 3 to 12.
inline FallibleGame fallible_game(std::uint64_t seed) {
    Random random(seed);
    const Colour colour = random.pick(kColours);
    const bots::Level& weak = bots::level(random.between(1, 4));
    bots::LevelBot pupil(weak, random.next());
    bots::LevelBot teacher(bots::level(3 + static_cast<int>(seed % 10)), random.next());
    Game game(kPuzzleRules[seed % kPuzzleRules.size()]);
    while (!game.outcome()) game.play((game.to_move() == colour ? pupil : teacher).choose(game, {}, {}));
    return {game,
            {{{colour == Colour::Black, colour == Colour::White}}, static_cast<double>(weak.rating)},
            colour};
}

}  // namespace gomoku::coach
