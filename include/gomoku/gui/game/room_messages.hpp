#pragma once

#include "gomoku/gui/game/game_view.hpp"
#include "gomoku/gui/game/message.hpp"

namespace gomoku::gui {

/// Trouble with the connection, or a proposal, in a game with a friend elsewhere.
bool has_room_message(const GameView& view);
std::optional<Message> room_message(GameView& view);

/// For a connection that has some.
std::string trouble_in_words(const GameView& view);

/// While it is somebody else's turn there.
Message waiting_message(const GameView& view, const std::string& usual_text);

/// What the friend has proposed and the player has yet to answer.
std::optional<net::OfferKind> friends_offer(const net::Client* client);
std::string offer_in_words(net::OfferKind kind);
/// The result stays, and so does Rematch, which agrees to the friend's offer.
void add_rematch_offer(const GameView& view, Message& ending);

std::string words_for(net::Client::News news);

}  // namespace gomoku::gui
