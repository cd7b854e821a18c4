#pragma once

#include <string>

#include "gomoku/gui/context.hpp"
#include "gomoku/records/reading.hpp"

namespace gomoku::gui {

// Each throws Error with a sentence, the second also if there is no text.
void copy_text(const std::string& text);
std::string pasted_text();

/// As a move string. Returns what to tell the player.
std::string copy_line(const records::Line& line);

/// A link to `address` that opens the game as far as `node`. Returns what to tell the player.
std::string copy_link(const std::string& address, const records::Record& record,
                      records::GameTree::Node node);

/// Where the game that `node` belongs to ends: the main line, or else its variation.
records::GameTree::Node end_of_game(const records::GameTree& tree, records::GameTree::Node node);

/// If it is not, the platform is asked for it, and the paste is repeated when it comes.
bool clipboard_is_at_hand(const Context& context);

/// The game on the clipboard, with this rule and size if it names none. Throws Error with a sentence.
records::Document pasted_game(Rule rule, int size);

/// Says how the points of a pasted game were read, if it names them by letter and number.
std::string note_on_notation(const records::Document& pasted);

}  // namespace gomoku::gui
