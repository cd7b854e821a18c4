#pragma once

#include <cstdint>
#include <optional>
#include <string>

#include "gomoku/play/options.hpp"
#include "gomoku/play/swap2.hpp"
#include "gomoku/records/record.hpp"

namespace gomoku::play {

/// What a game needs beyond its record to resume where it stood.
struct Standing {
    Options options{};
    Phase phase = Phase::Play;
    /// Undo stops here, since the colours were chosen on these moves.
    std::size_t opening_moves = 0;
    PerColour<Milliseconds> time_left{};
    /// How many moves of the main line are played; the rest were undone.
    std::size_t played = 0;
    /// Until the player takes a move back or gets help.
    bool rated = true;
};

/// One game and its turn flow. The game in play stands at the *tip*, which lies on the main line. The
/// *cursor* is the position on show: the tip, or anywhere else while the player looks around.
class Session {
  public:
    using Node = records::GameTree::Node;

    explicit Session(const Options& options = {});
    /// Every line of `record` must be playable under its rule, and `standing` must fit it.
    Session(records::Record record, Standing standing);

    const records::Record& record() const { return record_; }
    const records::GameTree& tree() const { return record_.tree; }
    const Standing& standing() const { return standing_; }
    const Options& options() const { return standing_.options; }
    Phase phase() const { return standing_.phase; }

    /// The game in play.
    const Game& game() const { return game_; }
    std::optional<Outcome> outcome() const { return record_.declared ? record_.declared : game_.outcome(); }
    /// Whose seat acts next. In the Swap2 opening that is not always the colour of the next stone.
    Colour actor() const;
    bool awaits_computer() const { return !outcome() && !options().seats[actor()].is_human(); }
    bool awaits_human() const { return !outcome() && options().seats[actor()].is_human(); }
    bool awaits_choice() const { return phase() == Phase::FirstChoice || phase() == Phase::LastChoice; }
    /// The human's colour, in a game of one human against the computer.
    std::optional<Colour> lone_human() const;

    /// Changes whenever the game in play does, so that an answer to an older one can be dropped.
    std::uint64_t turn_stamp() const { return turn_stamp_; }
    /// Changes whenever there is something new to save.
    std::uint64_t save_stamp() const { return save_stamp_; }

    /// The actor's move at the tip. Throws Error if it is not free or no move is due. A foul loses.
    void play(Move move);
    void choose(Choice choice);
    void resign(Colour loser) { declare({opponent(loser), Ending::Resignation}); }
    void agree_draw() { declare({std::nullopt, Ending::Agreement}); }
    /// Runs the actor's clock, which may end the game.
    void spend(Milliseconds time);
    void mark_unrated() { standing_.rated = false; }
    void replace_seat(Colour colour, const Seat& seat);

    /// Back to a human's last turn; first of all it takes back a resignation, a draw or a loss on time.
    bool can_undo() const;
    void undo();
    bool can_redo() const { return !outcome() && phase() == Phase::Play && !tree().children(tip_).empty(); }
    void redo();

    Node tip() const { return tip_; }
    Node cursor() const { return cursor_; }
    bool is_browsing() const { return cursor_ != tip_; }
    /// The game at the cursor.
    const Game& shown() const { return shown_; }
    void look_at(Node node);
    /// Adds a variation at the cursor, which must not be the tip, and looks at it.
    void try_move(Point point);
    /// Makes the cursor the tip. The old line stays as a variation.
    void play_from_here();

  private:
    void move_tip(Node node);
    void declare(const Outcome& outcome);
    std::optional<Node> undo_target() const;
    bool is_human_turn_at(Node node) const;

    records::Record record_;
    Standing standing_;
    Node tip_ = records::GameTree::kRoot;
    Node cursor_ = records::GameTree::kRoot;
    Game game_;
    Game shown_;
    std::uint64_t turn_stamp_ = 0;
    std::uint64_t save_stamp_ = 0;
};

/// The standing of a game that has not begun.
Standing fresh_standing(const Options& options);

}  // namespace gomoku::play
