#pragma once

#include "gomoku/gui/game/game_view.hpp"
#include "gomoku/gui/game/message.hpp"

namespace gomoku::gui {

/// An offer of a draw or an undo, or trouble with the connection.
bool has_offer_message(const GameView& view);
std::optional<Message> offer_message(GameView& view);

/// While it is the turn of somebody elsewhere.
Message waiting_message(const GameView& view, const std::string& usual_text);

/// Beside whatever else is said: a rematch, and any offer while an earlier move is on show.
void add_offer(const GameView& view, Message& message);

/// Of a friend's offer.
std::string offer_in_words(OfferKind kind);
std::string words_for(play::OfferNews news, const play::GameState& state);

}  // namespace gomoku::gui
