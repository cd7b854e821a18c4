#include "gomoku/gui/game/room_messages.hpp"

#include "gomoku/gui/thumbnail.hpp"
#include "gomoku/play/words.hpp"

namespace gomoku::gui {

using net::OfferKind;

namespace {

Message connection_trouble(GameView& view) {
    const net::Client& client = *view.room();
    const auto keep_here = [&view] {
        view.game.dismiss_referee(view.room()->trouble() != net::Client::Trouble(net::Fault::NoRoom));
        view.context.online.leave();
    };
    if (!client.trouble()) return {ui::icon(Icon::Globe, Tone::Muted, 22), tr("Connecting…")};
    Message message{ui::icon(Icon::Warning, Tone::Bad, 22),
                    client.has_given_up() ? tr("Not connected") : tr("Trying again…"),
                    trouble_in_words(view),
                    {},
                    Tone::Bad};
    message.answers = {{"keep-here", tr("Go on offline"), keep_here}};
    return message;
}

Message own_proposal(net::Client& client, OfferKind kind) {
    return {ui::icon(Icon::Dots, Tone::Accent, 22),
            kind == OfferKind::Draw ? tr("You offer a draw") : tr("You ask to undo"),
            client.room().value().is_present(opponent(client.local_player().value()))
                ? tr("Waiting for your friend…")
                : tr("Your friend is not connected. Their seat is kept."),
            {{"withdraw", tr("Cancel"), [&client] { client.answer(false); }}}};
}

Message friends_proposal(net::Client& client, OfferKind kind) {
    Message message{ui::icon(kind == OfferKind::Undo ? Icon::Undo : Icon::Equals, Tone::Accent, 22),
                    kind == OfferKind::Undo ? tr("Undo?") : tr("A draw?"), offer_in_words(kind)};
    message.answers = {{"decline", tr("Decline"), [&client] { client.answer(false); }},
                       {"agree", tr("Agree"), [&client] { client.answer(true); }}};
    return message;
}

}  // namespace

std::string trouble_in_words(const GameView& view) {
    using Trouble = net::Client::Trouble;
    // The address has worked before, so there is no use in asking to check it.
    const Trouble trouble = view.room()->trouble().value();
    const bool is_silent =
        trouble == Trouble(net::Break::NoAnswer) || trouble == Trouble(net::Break::UnknownHost);
    return net::words_for(is_silent ? net::Break::Lost : trouble, view.context.online.ticket().room.server);
}

bool has_room_message(const GameView& view) {
    const net::Client* client = view.room();
    if (client == nullptr) return false;
    if (!client->is_connected()) return view.game.is_refereed();
    const auto& proposal = client->room().value().proposal;
    return client->local_player() && proposal && proposal->kind != OfferKind::Rematch;
}

std::optional<OfferKind> friends_offer(const net::Client* client) {
    if (client == nullptr || !client->is_connected() || !client->local_player()) return std::nullopt;
    const auto& proposal = client->room().value().proposal;
    return proposal && proposal->by != client->local_player() ? std::optional(proposal->kind) : std::nullopt;
}

std::string offer_in_words(OfferKind kind) {
    switch (kind) {
        case OfferKind::Draw: return tr("Your friend offers a draw.");
        case OfferKind::Undo: return tr("Your friend asks to take their last move back.");
        case OfferKind::Rematch: break;
    }
    return tr("Your friend offers another game.");
}

void add_rematch_offer(const GameView& view, Message& ending) {
    net::Client* client = view.room();
    if (client == nullptr || !client->is_connected() || !client->local_player() ||
        !client->room().value().proposal)
        return;
    const Callback refuse = [client] { client->answer(false); };
    const bool is_theirs = friends_offer(client).has_value();
    ending.offer = is_theirs ? offer_in_words(OfferKind::Rematch) : tr("You offer a rematch");
    if (!client->room().value().is_present(opponent(client->local_player().value())))
        ending.text += '\n' + tr("Your friend is not connected. Their seat is kept.");
    ending.aside =
        is_theirs ? Command{"decline", tr("Decline"), refuse} : Command{"withdraw", tr("Cancel"), refuse};
}

std::optional<Message> room_message(GameView& view) {
    if (!has_room_message(view)) return std::nullopt;
    net::Client& client = *view.room();
    if (!client.is_connected()) return connection_trouble(view);
    const net::Proposal proposal = client.room().value().proposal.value();
    return proposal.by == client.local_player() ? own_proposal(client, proposal.kind)
                                                : friends_proposal(client, proposal.kind);
}

Message waiting_message(const GameView& view, const std::string& usual_text) {
    const net::Client& client = *view.room();
    const Match& match = view.state().match();
    // In the opening a player may be placing the other's stone, or none.
    Node stone = match.is_in_opening() ? ui::icon(Icon::People, Tone::Accent, 22)
                                       : stone_icon(match.game().to_move(), 22);
    if (!view.you()) return {std::move(stone), play::standing_of(view.state()), tr("You are watching.")};
    if (client.is_sending_slowly()) return {ui::icon(Icon::Globe, Tone::Muted, 22), tr("Sending…")};
    if (match.on_turn() == view.you()) return {std::move(stone), tr("Your move"), usual_text};
    const bool is_away = !client.room().value().is_present(match.on_turn());
    return {std::move(stone), tr("Your friend's move"),
            is_away ? tr("Your friend is not connected. Their seat is kept.") : usual_text};
}

std::string words_for(net::Client::News news) {
    return news == net::Client::News::Declined ? tr("Your friend declines.") : tr("The move is taken back.");
}

}  // namespace gomoku::gui
