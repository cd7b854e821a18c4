#include "gomoku/gui/game/offer_messages.hpp"

#include "gomoku/gui/thumbnail.hpp"
#include "gomoku/play/words.hpp"

namespace gomoku::gui {

namespace {

Callback answering(const GameView& view, bool accepts) {
    return [&view, accepts] { view.game.answer(accepts); };
}

std::string unless_away(const GameView& view, Player player, const std::string& usual_text) {
    return view.game.connection().is_away[player] ? tr("Your friend is not connected. Their seat is kept.")
                                                  : usual_text;
}

Message connection_trouble(GameView& view, const play::ConnectionState& connection) {
    const auto keep_here = [&view] {
        view.game.dismiss_referee();
        view.context.online.leave();
    };
    if (connection.trouble.empty()) return {ui::icon(Icon::Globe, Tone::Muted, 22), tr("Connecting…")};
    Message message{ui::icon(Icon::Warning, Tone::Bad, 22),
                    connection.has_given_up ? tr("Not connected") : tr("Trying again…"),
                    connection.trouble,
                    {},
                    Tone::Bad};
    // Not among the answers, where a finger may be on its way to one that has just gone.
    message.aside = Command{"keep-here", tr("Go on offline"), keep_here};
    return message;
}

Message own_offer(const GameView& view, Proposal offer) {
    return {ui::icon(Icon::Dots, Tone::Accent, 22),
            offer.kind == OfferKind::Draw ? tr("You offer a draw") : tr("You ask to undo"),
            unless_away(view, opponent(offer.by), tr("Waiting for your friend…")),
            {{"withdraw", tr("Cancel"), answering(view, false)}}};
}

Message offer_to_answer(const GameView& view, Proposal offer) {
    return {
        ui::icon(offer.kind == OfferKind::Undo ? Icon::Undo : Icon::Equals, Tone::Accent, 22),
        offer.kind == OfferKind::Undo ? tr("Undo?") : tr("A draw?"),
        !view.game.is_here(offer.by) ? offer_in_words(offer.kind)
        : view.state().match().colour_of(offer.by) == Colour::Black
            ? tr("Black offers a draw. White, do you agree?")
            : tr("White offers a draw. Black, do you agree?"),
        {{"decline", tr("Decline"), answering(view, false)}, {"agree", tr("Agree"), answering(view, true)}}};
}

}  // namespace

bool has_offer_message(const GameView& view) {
    const auto offer = view.game.open_offer();
    return offer ? offer->kind != OfferKind::Rematch
                 : view.game.is_refereed() && !view.game.connection().is_up;
}

std::optional<Message> offer_message(GameView& view) {
    if (!has_offer_message(view)) return std::nullopt;
    const auto offer = view.game.open_offer();
    if (!offer) return connection_trouble(view, view.game.connection());
    return view.game.is_here(opponent(offer->by)) ? offer_to_answer(view, *offer) : own_offer(view, *offer);
}

std::string offer_in_words(OfferKind kind) {
    switch (kind) {
        case OfferKind::Draw: return tr("Your friend offers a draw.");
        case OfferKind::Undo: return tr("Your friend asks to take their last move back.");
        case OfferKind::Rematch: break;
    }
    return tr("Your friend offers another game.");
}

void add_offer(const GameView& view, Message& message) {
    const auto offer = view.game.open_offer();
    if (!offer || (offer->kind != OfferKind::Rematch && !view.cursor.is_off_tip())) return;
    const auto theirs = view.game.friends_offer();
    if (theirs) message.offer = offer_in_words(*theirs);
    if (view.cursor.is_off_tip()) return;
    if (!theirs) message.offer = tr("You offer a rematch");
    const std::string absence = unless_away(view, theirs ? offer->by : opponent(offer->by), "");
    if (!absence.empty()) message.text += '\n' + absence;
    // Beside a result, Rematch is what agrees.
    message.aside = !theirs                  ? Command{"withdraw", tr("Cancel"), answering(view, false)}
                    : view.state().outcome() ? Command{"decline", tr("Decline"), answering(view, false)}
                                             : Command{"agree", tr("Agree"), answering(view, true)};
}

Message waiting_message(const GameView& view, const std::string& usual_text) {
    const Match& match = view.state().match();
    // In the opening a player may be placing the other's stone, or none.
    Node stone = match.is_in_opening() ? ui::icon(Icon::People, Tone::Accent, 22)
                                       : stone_icon(match.game().to_move(), 22);
    if (!view.game.you()) return {std::move(stone), play::standing_of(view.state()), tr("You are watching.")};
    if (view.game.connection().is_slow) return {ui::icon(Icon::Globe, Tone::Muted, 22), tr("Sending…")};
    if (match.on_turn() == view.game.you()) return {std::move(stone), tr("Your move"), usual_text};
    return {std::move(stone), tr("Your friend's move"), unless_away(view, match.on_turn(), usual_text)};
}

std::string words_for(play::OfferNews news, const play::GameState& state) {
    if (news == play::OfferNews::TakenBack) return tr("The move is taken back.");
    return state.lone_human() ? tr("The computer declines: the game is not drawn yet.")
                              : tr("Your friend declines.");
}

}  // namespace gomoku::gui
