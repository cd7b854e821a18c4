#include "gomoku/gui/scenes/play_scene.hpp"

#include "gomoku/gui/game/analysis_view.hpp"
#include "gomoku/gui/game/game_board.hpp"
#include "gomoku/gui/game/game_prompt.hpp"
#include "gomoku/gui/game/move_list.hpp"
#include "gomoku/gui/game/offer_messages.hpp"
#include "gomoku/gui/game/player_cards.hpp"
#include "gomoku/gui/move_controls.hpp"
#include "gomoku/gui/regions.hpp"
#include "gomoku/play/opening_words.hpp"
#include "gomoku/play/words.hpp"

namespace gomoku::gui {

void PlayScene::on_hide() {
    view_.assistant.pause();
    view_.lines = {};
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
    update_lines(view_, elapsed);
    if (view_.assistant.take_refusal()) context().notice = play::refusal_of_help();
    const Wake searches = view_.assistant.is_checking()    ? kNextFrame
                          : view_.assistant.is_searching() ? wake_for(view_.assistant.findings())
                                                           : kNever;
    return std::min({board_.update(elapsed), update_notice(elapsed), searches});
}

bool PlayScene::on_key(Key key) {
    if (key.code == SDLK_ESCAPE && view_.asks_to_resign()) {
        view_.resigning.reset();
        return true;
    }
    if (key.code == SDLK_ESCAPE && view_.cursor.is_off_tip()) {
        view_.cursor.return_to_game();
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

/// The prompt, the analysis and the moves. The prompt has room for a line of buttons whether or not it has
/// any, so that what lies below it keeps still.
Node PlayScene::middle(const Viewport& viewport, const Stage& stage, double height) {
    constexpr double kWellSides = 10;
    const double row_height = viewport.is_touch ? ui::kTarget : 28;
    const EngineLines::RowShape shape{stage.column_width() - 2 * kWellSides,
                                      height > 640 && !viewport.is_touch ? 2 : 1};
    Node prompt = game_prompt(view_, commands_, stage, age_);
    const bool has_comment = !view_.state().tree().comment(view_.cursor.node()).empty();
    const double wanted =
        std::min(viewport.height_of(prompt, stage.column_width()), has_comment ? height / 2 : height);
    std::vector<Region> regions{{std::max(wanted, stage.is_tight() || shows_analysis(view_) ? 100.0 : 124.0),
                                 0, [&](double) { return std::move(prompt).grown(kOnlyIfNeeded); }}};
    if (shows_analysis(view_)) {
        regions.push_back(
            {analysis_height(view_, viewport, shape) + 16, 1, [&](double) {
                 return ui::column(0, ui::scrolling("lines", analysis_view(view_, viewport, shape, false)))
                     .padded(kWellSides, 8)
                     .filled(Tone::Well)
                     .grown(kOnlyIfNeeded);
             }});
    }
    if (!have_room(regions, stage, height)) {
        prompt = game_prompt(view_, commands_, stage, age_, analysis_view(view_, viewport, shape, true));
        regions.pop_back();
        regions.front().least_height = height;
    }
    regions.push_back(
        {2 * row_height + 12, 2, [&](double) { return move_list(view_.cursor, view_.namer(), row_height); }});
    Node about = height > 600 && !view_.assistant.is_analysing() ? about_the_game(view_) : Node();
    if (about)
        regions.push_back(
            {viewport.height_of(about, stage.column_width()), 3, [&](double) { return std::move(about); }});
    return arrange(regions, stage, height);
}

Node PlayScene::build(const Viewport& viewport) {
    const Stage stage(viewport);
    Node board = game_board(view_, board_);
    // On a phone the lines need this room, but a running clock must stay in sight.
    const bool makes_way = stage.is_tight() && !stage.has_two_columns() && view_.assistant.is_analysing();
    Node terms = makes_way ? Node() : game_terms(view_);
    Node cards =
        makes_way && !view_.state().options().time.is_on() ? Node() : player_cards(view_, commands_, stage);
    Node controls = stage.is_tight() && has_question(view_)
                        ? Node()
                        : move_controls(view_.cursor, view_.namer(), viewport.row_height());
    Node bar = commands_.bar(viewport, stage);
    Node regions = middle(viewport, stage, height_beside({&terms, &cards, &controls, &bar}, viewport, stage));
    return stage.assemble(std::move(board),
                          ui::column(stage.gap(), std::move(terms), std::move(cards), std::move(regions),
                                     std::move(controls), std::move(bar)),
                          view_.assistant.is_analysing() ? view_.lines.bar() : Node());
}

}  // namespace gomoku::gui
