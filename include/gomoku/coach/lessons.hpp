#pragma once

#include <stop_token>
#include <vector>

#include "gomoku/analysis/knowledge.hpp"
#include "gomoku/coach/opening_errors.hpp"
#include "gomoku/coach/puzzle.hpp"
#include "gomoku/coach/reason.hpp"

namespace gomoku::coach {

/// Whose moves a game is searched for.
struct Pupil {
    PerColour<bool> plays{{true, true}};
    double rating = 0;
    /// For a game that was lost by resignation or on time, which its moves do not show.
    std::optional<Colour> loser{};
};

/// A mistake that the pupil could have seen, or the last one that could have been avoided.
struct Lesson {
    /// Of the move in the game.
    std::size_t index = 0;
    /// The position before it, in which to find the better move.
    Puzzle puzzle;
    /// It has a better move. Unless that is only the engine's estimate, it has a motif.
    Reason reason;
    /// The solver has proved that the better move only holds out longer.
    bool was_lost = false;
    /// The pupil cannot be asked to see all of the line, so it is shown first.
    bool is_long = false;
    /// No later move of the pupil's could have saved the game.
    bool is_last_chance = false;

    bool makes_a_puzzle() const { return !was_lost && puzzle.refuted.empty() && !reason.line.empty(); }

    template <class Archive>
    void serialize(Archive& archive) {
        archive(index, puzzle, reason, was_lost, is_long, is_last_chance);
    }
};

/// The best thing that the pupil did.
struct Highlight {
    enum class Kind : std::uint8_t {
        Win,       ///< `line` is a proved win that begins with the move.
        Defence,   ///< `line` is the opponent's proved win if the move had been a pass.
        Threat,    ///< The move made an open three.
        Building,  ///< It was a sound quiet move that added to a line.
    };

    std::size_t index = 0;
    Kind kind = Kind::Threat;
    std::optional<Motif> motif{};
    std::vector<Point> line{};

    template <class Archive>
    void serialize(Archive& archive) {
        archive(index, kind, motif, line);
    }
};

struct Lessons {
    static constexpr std::size_t kMost = 3;

    /// In the order of the game.
    std::vector<Lesson> mistakes;
    std::optional<Highlight> best{};
    /// Of both players.
    std::vector<OpeningError> opening{};

    template <class Archive>
    void serialize(Archive& archive) {
        archive(mistakes, best, opening);
    }
};

inline std::optional<Colour> loser_of(const std::optional<Outcome>& outcome) {
    return outcome && outcome->winner ? std::optional(opponent(*outcome->winner)) : std::nullopt;
}

/// How many moves of one side a player of this rating can be asked to see, the five included.
int reach_of(double rating);

/// Passes over the first `opening_stones` moves. It rests on the solver, and so is much quicker than a
/// review. It adds its proofs to `knowledge`, and leaves `opening` empty.
Lessons lessons_from(const Game& game, std::size_t opening_stones, const Pupil& pupil,
                     analysis::Knowledge& knowledge, const std::stop_token& stop = {});

/// The lesson's own better move, and the others among the likeliest that its exercise accepts.
std::vector<Point> answers_to(const Lesson& lesson);

}  // namespace gomoku::coach
