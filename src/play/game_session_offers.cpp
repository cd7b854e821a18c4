#include "gomoku/play/game_session.hpp"
#include "gomoku/play/next_game.hpp"

namespace gomoku::play {

bool GameSession::may_offer(OfferKind kind) const {
    if (referee() != nullptr) return referee_->may_propose(kind);
    if (kind == OfferKind::Undo) return state_.can_undo();
    const auto player = kind == OfferKind::Rematch ? Player::First : local_player();
    return player && offers_.allows(state_.match(), {kind, *player});
}

void GameSession::offer(OfferKind kind) {
    if (!may_offer(kind)) return;
    if (referee() != nullptr) return referee_->propose(kind);
    if (kind != OfferKind::Draw || offers_.make({kind, local_player().value()})) return agree(kind);
    if (bots::Computer* computer = considering_draw())
        computer->offer_draw(state_.game(), state_.match().colour_of(opponent(you().value())));
}

bots::Computer* GameSession::considering_draw() const {
    return offers_.open ? computers_[opponent(offers_.open->by)].get() : nullptr;
}

void GameSession::collect_draw_answer() {
    bots::Computer* computer = considering_draw();
    const auto accepts = computer != nullptr ? computer->poll_draw_answer() : std::nullopt;
    if (accepts == false) news_ = OfferNews::Declined;
    if (accepts) answer(*accepts);
}

std::optional<Proposal> GameSession::open_offer() const {
    if (offers_.open) return considering_draw() != nullptr ? std::nullopt : offers_.open;
    return referee_ ? referee_->open_offer() : std::nullopt;
}

std::optional<OfferKind> GameSession::friends_offer() const {
    const auto offer = referee_ ? referee_->open_offer() : std::nullopt;
    return offer && offer->by != referee_->local_player() ? std::optional(offer->kind) : std::nullopt;
}

void GameSession::answer(bool accepts) {
    if (!offers_.open) return referee_ ? referee_->answer(accepts) : void();
    offers_ = {};  // Nobody at one board can be pestered, so it may be made again.
    if (accepts) agree(OfferKind::Draw);
}

void GameSession::agree(OfferKind kind) {
    offers_ = {};
    switch (kind) {
        case OfferKind::Draw: state_.agree_to_draw(); return finish_change();
        case OfferKind::Undo: state_.undo(); return match_changed();
        case OfferKind::Rematch: has_next_game_ = true;
    }
}

std::optional<Opened> GameSession::take_next_game() {
    if (!has_next_game_) return std::nullopt;
    has_next_game_ = false;
    return referee_ ? refereed_game(referee_, config_.recent.value_or("")) : rematch(state_, series_);
}

}  // namespace gomoku::play
