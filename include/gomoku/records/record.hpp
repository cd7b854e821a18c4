#pragma once

#include <optional>
#include <string>
#include <vector>

#include "gomoku/records/game_tree.hpp"
#include "gomoku/rules/game.hpp"
#include "gomoku/rules/opening.hpp"

namespace gomoku::records {

/// A start and the moves from it, whatever a rule makes of them.
struct Line {
    Board start;
    Colour first;
    std::vector<Move> moves{};

    Colour to_move() const { return moves.size() % 2 == 0 ? first : opponent(first); }
    Board final_board() const;
};

/// Everything that a game file can hold. All text is UTF-8.
struct Record {
    Rule rule = Rule::Freestyle;
    Board start{};
    Colour first = Colour::Black;
    GameTree tree{};
    PerColour<std::string> names{};
    PerColour<bool> computer{};
    /// A result that the board does not show, such as a resignation.
    std::optional<Outcome> declared{};

    /// The way to `node` from the last set-up before it, or else from the root.
    Line line_to(GameTree::Node node) const;
    Board final_board() const { return line_to(tree.main_end()).final_board(); }
    /// That line as a game, up to its end under the rule if that comes first.
    Game game_at(GameTree::Node node) const;
    /// The same, except that where the line goes on past its end, all of its stones are set up.
    Game position_at(GameTree::Node node) const;
    Game game() const { return game_at(tree.main_end()); }
    std::optional<Outcome> result() const { return declared ? declared : game().outcome(); }
    /// Who moves next at `node`.
    Colour to_move_at(GameTree::Node node) const;

    friend bool operator==(const Record&, const Record&) = default;
};

/// A name as SGF allows it, with spaces for line breaks and other control characters.
std::string on_one_line(std::string_view name);

/// "Mei – Jonas", Black first; empty if neither has a name.
std::string players_label(const PerColour<std::string>& names);

/// The game that starts afresh from a set-up.
Game after_set_up(const Game& game, const SetUp& set_up);

/// Sentences for the user on what was assumed or left out in reading or writing.
using Notes = std::vector<std::string>;

/// A move off the board, as one that SGF can name and will not take for a pass.
Move writable(Move move, const Board& board);

/// Stops each line before its first move on a taken point or off the board, and sets the rest aside.
void stop_at_impossible_moves(Record& record, Notes& notes);

/// Stops each line where the record's rule ends the game, and sets the rest aside.
void stop_at_the_end(Record& record, Notes& notes);

/// Says so if the main line goes on past the end of the game.
void note_moves_after_the_end(const Record& record, Notes& notes);

/// For a file that names no rule: the standard rule or Caro, if only that lets the main line be played out.
void infer_rule(Record& record);

/// The set-up stones and the main line as moves from an empty board, Black first, for formats that hold
/// nothing else. Throws Error if the stones cannot have been played in turn.
std::vector<Move> as_plain_moves(const Record& record, Notes& notes);

}  // namespace gomoku::records
