#include "gomoku/gui/scenes/lesson_scene.hpp"

namespace gomoku::gui {

void LessonScene::on_show() {
    context().settings.change([](play::Settings& settings) { settings.has_seen_lesson = true; });
}

Node LessonScene::heading() {
    return title_bar(
        going_back(), tr("How to play"),
        ui::text(tr("{page} of {pages}", {{"page", index_ + 1}, {"pages", pages_.size()}}), ui::kSmall));
}

Node LessonScene::introduction(const Stage& stage) {
    const coach::LessonPage& page = pages_[index_];
    const double done =
        static_cast<double>(index_ + (is_solved() ? 1 : 0)) / static_cast<double>(pages_.size());
    return ui::column(stage.is_tight() ? 4 : 14, stage.is_tight() ? Node() : ui::progress_bar(done),
                      ui::text(tr(page.title), {stage.is_tight() ? 17.0 : 26.0, Tone::Accent, true}),
                      ui::text(tr(page.text), {stage.is_tight() ? 14.0 : 16.0}))
        .padded(4, 0);
}

Command LessonScene::way_on() {
    if (index_ + 1 == pages_.size())
        return {"way-on", tr("Play a game"), [this] { new_game(play::against_level(1)); }};
    return {"way-on", tr("Next"), [this] { begin(pages_[++index_].puzzle); }};
}

}  // namespace gomoku::gui
