#include "gomoku/gui/scenes/course_scene.hpp"

#include "gomoku/gui/scenes/chapter_scene.hpp"

namespace gomoku::gui {

Node CourseScene::build(const Viewport& viewport) {
    const Stage stage(viewport, {.height = 560, .may_crop = true});
    const auto is_done = [this](const coach::Page& page) {
        return context().progress->pages_done.contains(std::string(page.key));
    };
    const coach::Page* next = nullptr;
    Node chapters = ui::column(6);
    for (std::size_t index = 0; index < coach::course().size(); ++index) {
        const coach::Chapter& chapter = coach::course()[index];
        const auto open = std::find_if_not(chapter.pages.begin(), chapter.pages.end(), is_done);
        const bool is_finished = open == chapter.pages.end();
        const bool is_next = !is_finished && next == nullptr;
        if (is_next) next = &*open;
        const auto page = static_cast<std::size_t>(is_finished ? 0 : open - chapter.pages.begin());
        const std::string standing =
            tr_n("{done} of {count} page done", "{done} of {count} pages done", chapter.pages.size(),
                 {{"done", std::count_if(chapter.pages.begin(), chapter.pages.end(), is_done)}});
        chapters.add(ui::large_button(
            {"chapter." + std::to_string(index + 1), tr(chapter.title),
             [this, index, page] { push<ChapterScene>(index, page); }, is_finished ? Icon::Check : Icon::Book,
             is_next ? Emphasis::Primary : Emphasis::Plain},
            {ui::text(standing)}));
    }
    const Board& board = next != nullptr ? next->puzzle.game.board() : showpiece().board();
    return stage.assemble(
        BoardView::still(context(), {board, context().settings->notation}),
        stage.form(going_back(), tr("How to play"), ui::scrolling("chapters", std::move(chapters)), {}));
}

}  // namespace gomoku::gui
