#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>

#include "gomoku/records/game_tree.hpp"
#include "gomoku/rules/game.hpp"

namespace gomoku::records {

/// Everything that a game file can hold. All text is UTF-8.
struct Record {
    Rule rule = Rule::Freestyle;
    Board start{};
    Colour first = Colour::Black;
    GameTree tree{};
    PerColour<std::string> names{};
    PerColour<bool> computer{};
    /// A result that the board does not show: a resignation, an agreement or a loss on time.
    std::optional<Outcome> declared{};
    /// Other facts about the game, by SGF property name.
    std::map<std::string, std::string> properties{};

    Colour mover_after(std::size_t moves) const { return moves % 2 == 0 ? first : opponent(first); }
    /// The stones at the end of the main line, whatever the rule makes of them.
    Board final_board() const;
    /// The game up to `node`, or up to its end under the rule if that comes first.
    Game game_at(GameTree::Node node) const;
    Game game() const { return game_at(tree.main_end()); }
};

/// Sentences for the user on what was left out in reading or writing.
using Notes = std::vector<std::string>;

/// Cuts each line before its first move on a taken point or off the board.
void drop_impossible_moves(Record& record, Notes& notes);

/// Cuts each line where the record's rule ends the game.
void drop_moves_after_the_end(Record& record, Notes& notes);

/// For a file that names no rule: the standard rule, if only that lets the main line be played out.
void infer_rule(Record& record);

/// The set-up stones and the main line as moves from an empty board, Black first, for formats that hold
/// nothing else. Throws Error if the stones cannot have been played in turn.
std::vector<Move> as_plain_moves(const Record& record, Notes& notes);

}  // namespace gomoku::records
