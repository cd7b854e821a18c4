#pragma once

#include <filesystem>
#include <string>

#include "gomoku/play/game_state.hpp"

namespace gomoku::play {

/// "You", "Player 2", "Level 3 · Casual", an engine's file name, or the name in the record.
std::string player_name(const GameState& state, Player player);

/// "You against Level 3 · Casual".
std::string players_of(const GameState& state);

std::string seat_name(const Seat& seat);

/// "Black wins" or "Draw".
std::string result_title(const Outcome& outcome);
/// Of a finished game, with the winner's name if they gave one.
std::string result_title(const GameState& state);

/// "Five in a row", "White resigned" and the like.
std::string result_reason(const Outcome& outcome);

std::string why_forbidden(Foul foul, const std::string& point);

/// "You won", "White wins", "Black to move" and the like.
std::string standing_of(const GameState& state);

/// "Black to move".
std::string turn_of(Colour colour);

/// "Freestyle · 15×15", with the opening rule and the clocks if they apply.
std::string rules_in_force(const Options& options);
std::string limit_for_each_move(int seconds);

/// Why the last move, which made five or more in a row, did not win; empty for any other move.
std::string no_win_remark(const Game& game);

/// What is worth telling the player about an event that has just led to `state`; mostly nothing.
std::string remark_on(const Event& event, const GameState& state);

/// "Today, 14:05", or with the date.
std::string when(std::filesystem::file_time_type time);

/// "4:07", rounded up.
std::string clock_text(Milliseconds time);

}  // namespace gomoku::play
