#pragma once

#include <cstdint>
#include <optional>

#include "gomoku/play/referee.hpp"
#include "gomoku/records/replay.hpp"
#include "gomoku/rules/match.hpp"
#include "gomoku/storage/resumption.hpp"

namespace gomoku::play {

/// All that is stored of one game, as a plain value: its record, its match, its clocks and whether it is
/// rated.
///
/// The match stands at the *tip*, the end of the record's main line. Nothing here takes a move or a comment
/// out of the tree, except that a new move replaces plain moves that were undone while the game went on.
class GameState {
  public:
    using Node = records::GameTree::Node;

    /// A result that comes sooner says nothing about the players.
    static constexpr std::size_t kFewestRatedMoves = 6;

    explicit GameState(const Options& options = {});
    /// From a set-up position.
    GameState(const Options& options, Board start, Colour first);
    /// Every line of `record` must be playable under its rule.
    GameState(records::Record record, storage::Resumption resumption);

    const records::Record& record() const { return record_; }
    const records::GameTree& tree() const { return record_.tree; }
    const storage::Resumption& resumption() const { return resumption_; }
    const Options& options() const { return resumption_.options; }
    /// For a game from a set-up position: no opening rule, and each seat with the colour that it has now.
    Options options_from_here() const;
    /// The record with the resumption in it and a name for each player, for writing.
    records::Record full_record() const;

    const Match& match() const { return match_; }
    const Game& game() const { return match_.game(); }
    std::optional<Outcome> outcome() const { return match_.outcome(); }
    Node tip() const { return tree().main_end(); }
    /// The match as it stood, or would stand, at any node.
    Match match_at(Node node) const;
    /// The opening rule in force, or else the one that the record names without all its decisions.
    Opening known_opening() const;
    /// The game under that rule, even where it is played on without it.
    Match match_under_known_opening() const {
        return records::replay(record_, known_opening(), record_.tree.main_end()).match;
    }
    std::size_t opening_stones() const { return records::opening_stones(record_, known_opening()); }

    const Seat& seat_of(Player player) const { return options().seats[player]; }
    const Seat& seat_of(Colour colour) const { return seat_of(match_.holder_of(colour)); }
    /// The human, in a game of one human against the computer.
    std::optional<Player> lone_human() const;
    bool awaits_human() const;
    bool awaits_computer() const { return !outcome() && !awaits_human(); }

    bool is_timed() const { return options().time.is_on() && !outcome(); }
    /// For a list or a menu, where the position would give time to think that no clock counts.
    Game game_for_preview() const {
        return is_timed() ? Game(options().rule, Board(options().size)) : game();
    }
    const Clock& clock() const { return resumption_.clock; }
    Milliseconds time_left(Player player) const { return clock().left(player); }
    /// Whether the result counts, or did, for the human's rating.
    bool is_rated() const;
    /// Whether it would have, had the game been longer.
    bool ended_too_soon() const;
    /// No stone, no move and no comment.
    bool is_blank() const;
    /// Grows with every change but the running of a clock.
    std::uint64_t revision() const { return revision_; }

    /// These two throw Error if the tree is full, and then change nothing.
    std::optional<Refusal> apply(Player player, const Action& action);
    /// `point` must be legal at `parent`. The match stays where it is.
    Node add_variation(Node parent, Point point);

    void agree_to_draw();
    /// Runs the clock of the player on turn, down to zero.
    void spend(Milliseconds time) { resumption_.clock.spend(match_, time); }
    void mark_unrated();
    void renew_id();
    void replace_seat(Player player, const Seat& seat);
    /// An empty name stands for the usual one.
    void rename(Player player, std::string_view name);
    void set_comment(Node node, std::string_view text);

    /// Back to a human's last move or decision. First of all it takes back a resignation, a draw or a loss on
    /// time.
    bool can_undo() const { return match_.declared() || undo_target(); }
    void undo();
    bool can_redo() const { return redone().has_value(); }
    void redo();
    /// Goes on from `node`, or from a decision that is still to be made on the way there. The old line stays.
    void play_from(Node node);
    /// Makes a game of two humans stand as ruled, and returns the new actions. Other moves stay as a
    /// variation, but for plain ones that were taken back by agreement.
    std::vector<Event> follow(const Ruling& ruling);

  private:
    using Replay = records::Replay;

    struct UndoTarget {
        Node node;
        /// How many of the history stay.
        std::size_t events;
    };

    std::string usual_name(Colour colour) const;
    bool is_fit_for_rating() const;
    Replay replay(Node node, std::size_t undone_decisions = 0) const;
    std::optional<Replay> redone() const;
    void note_decisions();
    void settle(Replay replay);
    Node extend_main_line(Move move);
    std::optional<UndoTarget> undo_target() const;
    void take_back();

    records::Record record_;
    storage::Resumption resumption_;
    Match match_;
    std::uint64_t revision_ = 0;
};

}  // namespace gomoku::play
