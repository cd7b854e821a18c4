#pragma once

#include <string>
#include <vector>

#include "gomoku/play/game_state.hpp"
#include "gomoku/rules/notation.hpp"

namespace gomoku::play {

/// What a player does before the colours are settled, in a word or two.
std::string role_of(Player player, Opening opening);

/// Whether a colour has been taken yet, if only for now.
bool has_chosen_colours(const Match& match);

/// What an opening asks, with the number of fifth moves where that matters.
std::string instruction_for(const Match& match);

/// Short lines for a move list, on what was decided after the move at `node`, but for the last `undone`.
std::vector<std::string> decisions_at(const records::Record& record, Opening opening,
                                      records::GameTree::Node node, const Namer& namer,
                                      std::size_t undone = 0);

/// What the computer has just decided; empty for an offer, which the board shows.
std::string remark_on(const Decision& decision, Player player, const GameState& state);

/// Empty unless the stone on `point` was an offered fifth move.
std::string remark_on_a_pick(Point point, Player player, const GameState& state);

/// Why an opening has refused a stone on `point`; empty for any other refusal.
std::string objection_to(Point point, Refusal refusal, const Match& match, const Namer& namer);

/// A few lines on the rule and the opening.
std::string help_on(const Options& options);

}  // namespace gomoku::play
