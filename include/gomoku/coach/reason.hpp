#pragma once

#include <optional>
#include <string>
#include <vector>

#include "gomoku/rules/game.hpp"
#include "gomoku/rules/notation.hpp"

namespace gomoku::coach {

/// Why a move was wrong. Everything but `Worse` is proved.
struct Reason {
    enum class Kind : std::uint8_t {
        None,
        Foul,
        MissedFive,
        LeftFour,
        LeftThree,
        MissedFours,
        MissedThreats,
        AllowsFours,
        AllowsThreats,
        Worse,
    };

    Kind kind = Kind::None;
    /// The stones that the reason is about.
    std::vector<Point> stones{};
    /// The forced win: the mover's in place of the move if it was missed, otherwise the opponent's after it.
    std::vector<Point> line{};
    /// Points of win chance lost.
    int loss = 0;

    bool is_missed_win() const {
        return kind == Kind::MissedFive || kind == Kind::MissedFours || kind == Kind::MissedThreats;
    }
};

/// Explains the bad `move` in the position `before`, given the proved win that the mover `had` there and the
/// one that the opponent `gets`. Either may be empty.
Reason find_reason(const Game& before, Move move, const std::vector<Point>& had,
                   const std::vector<Point>& gets, int loss);

/// How sentences name points and players.
struct Voice {
    Namer namer;
    std::optional<Colour> you{};
};

/// One sentence on a move by `mover`; empty for Kind::None.
std::string sentence(const Reason& reason, Colour mover, const Voice& voice);

}  // namespace gomoku::coach
