#include "gomoku/gui/scenes/study_search_scene.hpp"

#include "gomoku/gui/board_view.hpp"
#include "gomoku/gui/study/place_row.hpp"

namespace gomoku::gui {

StudySearchScene::StudySearchScene(Context& context, StudyView& view)
    : Scene(context), view_(view), words_(view.searched), search_(view.editor().record()) {}

Wake StudySearchScene::update(Milliseconds /*elapsed*/) {
    if (view_.searched != words_.text()) selection_.clear();
    view_.searched = words_.text();
    search_.look_for(view_.searched);
    search_.go_on(Milliseconds(5));
    return search_.is_done() ? kNever : Wake(0);
}

void StudySearchScene::go_to(std::size_t match) {
    view_.study->cursor().look_at(search_.matches().at(match).node);
    pop();
}

bool StudySearchScene::on_key(Key key) {
    const std::size_t count = search_.matches().size();
    if (selection_.press(key, count)) return true;
    if (!key.is_enter() || count == 0) return false;
    go_to(selection_.row(count).value_or(0));
    return true;
}

Node StudySearchScene::matches() {
    const std::size_t count = search_.matches().size();
    if (count == 0)
        return empty_list(Icon::Lens,
                          !search_.is_done()               ? tr("Reading…")
                          : trimmed(words_.text()).empty() ? tr("Search")
                                                           : tr("Nothing found"),
                          tr("The search looks at comments and labels."));
    const auto make = [this, count](std::size_t index) {
        const study::TextSearch::Match& match = search_.matches()[index];
        Node row = place_row("match." + std::to_string(index + 1), match.text, view_.way_to(match.node),
                             [this, index] { go_to(index); });
        selection_.follow_mouse(row, index);
        row.selected = selection_.row(count) == index;
        if (row.selected) row.outline = Tone::Accent;
        return row;
    };
    return ui::list("matches." + view_.searched, selection_.rows(count, make), 4);
}

Node StudySearchScene::build(const Viewport& viewport) {
    const Stage stage(viewport, {.width = 400, .height = 560, .may_crop = true});
    const bool has_match = selection_.pointed() < search_.matches().size();
    const BoardPicture picture =
        has_match ? view_.picture_at(search_.matches()[selection_.pointed()].node, {}) : view_.picture();
    return stage.assemble(
        BoardView::still(context(), picture),
        stage.form(going_back(), tr("Find in the study"),
                   ui::column(ui::kGap, words_.node("search", tr("Search")), matches()).grown(), {}));
}

}  // namespace gomoku::gui
