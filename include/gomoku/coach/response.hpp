#pragma once

#include <stop_token>

#include "gomoku/coach/puzzle.hpp"
#include "gomoku/coach/reason.hpp"

namespace gomoku::coach {

/// The answer to one move in a puzzle. That a move wins or loses is always the solver's word.
struct Response {
    enum class Kind : std::uint8_t { Wrong, GoOn, Solved };

    Kind kind = Kind::Wrong;
    /// The computer's move, if the puzzle goes on.
    Move reply{};
    /// After it, in a win.
    int moves_left = 0;
    /// For a wrong move, if a line shows why.
    Reason reason{};

    template <class Archive>
    void serialize(Archive& archive) {
        archive(kind, reply, moves_left, reason);
    }
};

/// Judges `move`, on a free point. Any move that still reaches the goal is right.
Response respond(const Puzzle& puzzle, Point move, const std::stop_token& stop = {});

/// Whether the move is right. In a win or a defence, that must be quick to prove.
bool is_right(const Puzzle& puzzle, Point move);

/// A move that reaches the goal soonest.
Move right_move(const Puzzle& puzzle, const std::stop_token& stop = {});

}  // namespace gomoku::coach
