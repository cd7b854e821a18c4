#include "gomoku/gui/scenes/play_scene.hpp"

#include "gomoku/gui/game/game_board.hpp"
#include "gomoku/gui/game/game_prompt.hpp"
#include "gomoku/gui/game/move_list.hpp"
#include "gomoku/gui/game/offer_messages.hpp"
#include "gomoku/gui/game/player_cards.hpp"
#include "gomoku/gui/move_controls.hpp"
#include "gomoku/play/opening_words.hpp"
#include "gomoku/play/words.hpp"

namespace gomoku::gui {

void PlayScene::on_hide() {
    view_.assistant.pause();
    // Or the next game's clock could start unseen.
    const auto offer = view_.game.open_offer();
    if (offer && offer->kind == OfferKind::Rematch && !view_.game.friends_offer()) view_.game.answer(false);
}

std::optional<Dialog> PlayScene::question_before_leaving() const {
    if (!view_.game.keeps_running()) return std::nullopt;
    return Dialog{tr("Leave this game?"),
                  tr("The clocks go on. Continue, in the menu, brings you back."),
                  {{"leave", tr("Leave anyway"), {}}}};
}

Wake PlayScene::update_notice(Milliseconds elapsed) {
    notice_left_ -= elapsed;
    for (const Event& event : view_.game.take_events()) {
        const bool is_remote =
            view_.state().seat_of(event.player).is_human() && !view_.game.is_here(event.player);
        if (view_.game.is_here(event.player)) notice_left_ = {};  // They have moved on.
        if (const auto decision = decision_in(event.action); decision && is_remote)
            context().notice = play::remark_on(*decision, event.player, view_.state());
        if (std::string remark = play::remark_on(event, view_.state()); !remark.empty())
            context().notice = std::move(remark);
    }
    if (const auto news = view_.game.take_news()) context().notice = words_for(*news, view_.state());
    if (!context().notice.empty()) {
        view_.notice = std::exchange(context().notice, {});
        notice_left_ = Milliseconds(3'000 + 40 * view_.notice.size());
    }
    if (notice_left_ <= Milliseconds(0) || view_.asks_to_resign() || has_offer_message(view_) ||
        view_.game.friends_offer())
        view_.notice.clear();
    return view_.notice.empty() ? kNever : notice_left_;
}

Wake PlayScene::update(Milliseconds elapsed) {
    age_ += elapsed;
    if (auto next = view_.game.take_next_game()) start_game(*std::move(next));
    view_.assistant.update();
    if (view_.assistant.take_refusal()) context().notice = play::refusal_of_help();
    const Wake searches = view_.assistant.is_checking()    ? kNextFrame
                          : view_.assistant.is_searching() ? 2 * kSoon
                                                           : kNever;
    return std::min({board_.update(elapsed), update_notice(elapsed), searches});
}

bool PlayScene::on_key(Key key) {
    if (key.code == SDLK_ESCAPE && view_.asks_to_resign()) {
        view_.resigning.reset();
        return true;
    }
    return commands_.press(key) || (!key.control && steer_cursor(view_.cursor, key));
}

std::vector<KeyHelp> PlayScene::keys() {
    std::vector<KeyHelp> keys = cursor_keys();
    for (KeyHelp& key : commands_.keys()) keys.push_back(std::move(key));
    keys.push_back({tr("Tab, arrows, Space"), tr("Place a stone")});
    return keys;
}

/// The prompt and the moves. Their sizes do not follow the text, so nothing jumps from move to move.
Node PlayScene::middle(const Viewport& viewport, const Stage& stage) {
    Node prompt = game_prompt(view_, commands_, stage, age_);
    const double row_height = viewport.is_touch ? ui::kTarget : 28;
    Node controls = move_controls(view_.cursor, view_.namer(), viewport.row_height());
    const bool is_short = stage.inner_height() < 620;
    const bool has_much_to_say =
        (view_.state().match().is_in_opening() && !stage.is_wide()) || view_.assistant.is_analysing();
    if (!stage.has_two_columns() && (stage.is_tight() || (is_short && has_much_to_say)))
        return ui::column(stage.gap(), std::move(prompt).grown(),
                          has_question(view_) ? Node() : std::move(controls));
    Node moves =
        ui::column(0, move_list(view_.cursor, view_.namer(), row_height), std::move(controls)).grown();
    const double for_questions = is_short || view_.state().options().opening == Opening::Free ? 0 : 40;
    const bool has_comment = !view_.state().tree().comment(view_.cursor.node()).empty();
    if (!stage.has_two_columns())
        return ui::column(
            stage.gap(),
            std::move(prompt)
                .at_least(0, std::clamp(0.5 * stage.inner_height() - 180, 140.0, 340.0) + for_questions)
                .grown(has_comment || view_.assistant.is_analysing() || has_offer_message(view_) ? 1 : 0),
            std::move(moves));
    const double half = (stage.inner_width() - stage.gap()) / 2;
    return ui::row(stage.gap(), std::move(prompt).at_most(half).grown(), std::move(moves).at_most(half))
        .aligned({});
}

Node PlayScene::build(const Viewport& viewport) {
    const Stage stage(viewport);
    Node board = game_board(view_, board_);
    return stage.assemble(std::move(board),
                          ui::column(stage.gap(), game_terms(view_), player_cards(view_, commands_, stage),
                                     middle(viewport, stage).grown(), commands_.bar(viewport, stage)));
}

}  // namespace gomoku::gui
