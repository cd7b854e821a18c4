#include "gomoku/gui/scenes/puzzle_choice_scene.hpp"

#include "gomoku/gui/coaching/puzzle_filter_form.hpp"
#include "gomoku/gui/scenes/puzzle_scene.hpp"
#include "gomoku/gui/scenes/sets_scene.hpp"

namespace gomoku::gui {

void PuzzleChoiceScene::on_show() {
    day_ = context().today();
    daily_ = coach::puzzle_of_the_day(day_);
    due_ = due_puzzles(*context().progress, day_);
}

Wake PuzzleChoiceScene::update(Milliseconds /*elapsed*/) {
    if (day_ != context().today()) on_show();
    return std::chrono::minutes(1);
}

Node PuzzleChoiceScene::offers() {
    const auto attempt = context().progress->attempts.find(daily_.id());
    const bool is_done = attempt != context().progress->attempts.end() && attempt->second.solved;
    Node daily =
        ui::large_button({"daily", tr("Puzzle of the day"),
                          [this] { push<PuzzleScene>(context().puzzle_filter, std::vector{daily_}); },
                          is_done ? Icon::Check : Icon::Cup},
                         {ui::text(is_done ? tr("Solved. There is a new one tomorrow.")
                                   : attempt != context().progress->attempts.end()
                                       ? tr("Tried, but not yet solved without help.")
                                       : daily_.task())});
    Node due =
        due_.empty()
            ? Node()
            : ui::large_button(
                  {"due", tr("Second chances"), [this] { push<PuzzleScene>(context().puzzle_filter, due_); },
                   Icon::Again, Emphasis::Selected},
                  {ui::text(tr_n("{count} position that you missed has come back.",
                                 "{count} positions that you missed have come back.", due_.size()))});
    Node sets = ui::large_button({"sets", tr("Problem sets"), [this] { push<SetsScene>(); }, Icon::People},
                                 {ui::text(tr("For a teacher and a class"))});
    return ui::column(6, std::move(daily), std::move(due), std::move(sets));
}

Node PuzzleChoiceScene::build(const Viewport& viewport) {
    const Stage stage(viewport, {.height = 520, .may_crop = true});
    const std::size_t count = context().puzzle_filter.count();
    Node start = ui::button({"start", tr("Solve puzzles"),
                             ui::only_if(count > 0, [this] { push<PuzzleScene>(context().puzzle_filter); }),
                             Icon::Target, Emphasis::Primary});
    Node body =
        ui::scrolling("form", ui::column(2 * stage.gap(), offers(),
                                         puzzle_filter_form(context().puzzle_filter, tr("To suit my rating"),
                                                            viewport.row_height())));
    return stage.assemble(
        BoardView::still(context(), BoardPicture::of(daily_.game, context().settings->notation)),
        stage.form(going_back(), tr("Puzzles"), std::move(body),
                   ui::column(4, puzzle_stock(count), std::move(start))));
}

}  // namespace gomoku::gui
