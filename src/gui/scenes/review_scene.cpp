#include "gomoku/gui/scenes/review_scene.hpp"

#include "gomoku/coach/sentences.hpp"
#include "gomoku/gui/coaching/review_tables.hpp"
#include "gomoku/gui/scenes/lesson_scene.hpp"

namespace gomoku::gui {

ReviewScene::ReviewScene(Context& context, const play::GameState& state, std::optional<Player> you,
                         ReviewHome home)
    : Scene(context),
      debriefing_(std::make_shared<coach::Debriefing>(state, you, context.progress->game_rating.value,
                                                      context.analysis.store())),
      home_(std::move(home)) {}

Wake ReviewScene::update(Milliseconds /*elapsed*/) {
    if (debriefing_->lessons()) return kNever;
    debriefing_->update();
    const auto& lessons = debriefing_->lessons();
    // Only where the player is known: a game between two may be anybody's.
    if (lessons && debriefing_->you())
        context().progress.change(
            [&](coach::Progress& progress) { progress.record_lessons(*lessons, context().today()); });
    return kNextFrame;
}

Node ReviewScene::topics(const Stage& stage, const coach::Lessons& lessons) {
    const auto opening = [this](std::size_t page) {
        return [this, page] { push<LessonScene>(debriefing_, page); };
    };
    Node list = ui::column(stage.gap());
    for (const coach::OpeningError& error : lessons.opening) {
        if (debriefing_->you().value_or(error.colour) == error.colour)
            list.add(verdict_card(stage, Icon::Warning, opening_title(error), Tone::Caution,
                                  coach::explanation(error)));
    }
    const bool blames_the_opening = !list.children.empty();
    for (std::size_t page = 0; page < lessons.mistakes.size(); ++page) {
        const coach::Lesson& lesson = lessons.mistakes[page];
        const std::string teaser =
            lesson.reason.is_missed_win()
                ? tr("At move {move} there was a win. Can you find it?", {{"move", lesson.index + 1}})
            : lesson.reason.line.empty()
                ? tr("At move {move} there was a better move. Can you find it?", {{"move", lesson.index + 1}})
            : lesson.is_long
                ? tr("Move {move} allowed a long attack. See how it goes.", {{"move", lesson.index + 1}})
                : tr("Move {move} allowed a quick win. Can you stop it?", {{"move", lesson.index + 1}});
        list.add(ui::large_button(
            {"lesson." + std::to_string(page + 1), tr("Lesson {number}", {{"number", page + 1}}),
             opening(page), Icon::Bulb, page == 0 ? Emphasis::Primary : Emphasis::Plain},
            {ui::text(teaser)}));
    }
    if (lessons.mistakes.empty() && !blames_the_opening)
        list.add(
            ui::text(tr("The coach found no lesson in this game. The full analysis shows the finer points."),
                     prose(stage))
                .named("no-lessons")
                .padded(4, 4));
    if (const auto& best = lessons.best) {
        const std::string title = debriefing_->you() ? tr("Your best move") : tr("The best move");
        const Game& game = debriefing_->game();
        const std::string point = context().namer(game.board()).label(game.moves()[best->index]);
        list.add(ui::large_button({"best-move", title, opening(lessons.mistakes.size()), Icon::Cup},
                                  {ui::text(tr("Move {move}", {{"move", best->index + 1}}) + " · " + point),
                                   ui::text(coach::praise(*best))}));
    }
    return list;
}

Node ReviewScene::build(const Viewport& viewport) {
    const Stage stage(viewport, {.is_brief = true});
    const Game& game = debriefing_->game();
    const auto& lessons = debriefing_->lessons();
    BoardPicture picture = BoardPicture::of(game, context().settings->notation);
    const auto flag = [&](std::size_t index, Sign sign) {
        if (const Move move = game.moves()[index]) picture.add_sign(*move, std::move(sign));
    };
    if (lessons) {
        if (lessons->best) flag(lessons->best->index, Sign::advice());
        for (std::size_t page = 0; page < lessons->mistakes.size(); ++page)
            flag(lessons->mistakes[page].index, Sign::fault(std::to_string(page + 1)));
    }
    Node body = lessons ? topics(stage, *lessons)
                        : ui::text(tr("Looking through the game…"), ui::kBody.in(Tone::Muted));
    const Command analysis{
        "full-review", tr("Full analysis"),
        ui::only_if(lessons.has_value(), [this] { push<FullReviewScene>(debriefing_, home_); }), Icon::Chart,
        lessons && lessons->mistakes.empty() ? Emphasis::Primary : Emphasis::Plain};
    return stage.assemble(BoardView::unhidden(context(), std::move(picture)),
                          stage.form(going_back(), tr_in("title", "Review"),
                                     ui::scrolling("topics", std::move(body)), ui::button(analysis)));
}

}  // namespace gomoku::gui
