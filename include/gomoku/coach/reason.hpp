#pragma once

#include <optional>
#include <vector>

#include "gomoku/coach/effect.hpp"
#include "gomoku/coach/motif.hpp"

namespace gomoku::coach {

/// Why a move was wrong.
struct Reason {
    enum class Kind : std::uint8_t {
        None,
        Foul,
        Missed,   ///< `line` is the mover's proved win in place of the move.
        Allows,   ///< `line` is the opponent's proved win after it.
        Parried,  ///< `line` is an answer after which no win is found, unless that would tell too much.
        Worse,
    };

    /// What an early slip goes against.
    enum class Principle : std::uint8_t { None, Centre, Contact };

    /// A move, with what it does.
    struct Choice {
        Point point;
        Effect effect;

        template <class Archive>
        void serialize(Archive& archive) {
            archive(point, effect);
        }
    };

    Kind kind = Kind::None;
    std::optional<Motif> motif{};
    /// What kind of win `line` is.
    Motif combination = Motif::Five;
    std::vector<Point> line{};
    /// The stones that the reason is about.
    std::vector<Point> stones{};
    /// Nothing for a pass.
    std::optional<Choice> played{};
    std::optional<Choice> better{};
    /// The opponent's best answer to a move that is merely worse, if it makes something that has a name.
    std::optional<Choice> answer{};
    Principle principle = Principle::None;

    bool is_missed_win() const { return kind == Kind::Missed; }
    /// The winner's moves in `line`. A loser's useless fours are no part of it.
    int moves() const { return static_cast<int>(line.size() + 1) / 2; }

    template <class Archive>
    void serialize(Archive& archive) {
        archive(kind, motif, combination, line, stones, played, better, answer, principle);
    }
};

/// What is known of a bad move. Any of it may be missing.
struct Evidence {
    /// The proved win that the mover had, and the one that the opponent gets.
    std::vector<Point> had{};
    std::vector<Point> gets{};
    Move better{};
    /// `better` is a four, and no other kind of defence was found.
    bool needs_a_four = false;
    /// The engine's, to the bad move.
    Move answer{};
};

/// Explains the bad `move` in the position `before`.
Reason find_reason(const Game& before, Move move, const Evidence& evidence);

}  // namespace gomoku::coach
