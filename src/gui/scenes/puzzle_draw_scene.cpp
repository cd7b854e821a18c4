#include "gomoku/gui/scenes/puzzle_draw_scene.hpp"

#include "gomoku/gui/board_view.hpp"
#include "gomoku/gui/coaching/puzzle_filter_form.hpp"
#include "gomoku/gui/coaching/set_parts.hpp"
#include "gomoku/gui/value_list.hpp"

namespace gomoku::gui {

Node PuzzleDrawScene::build(const Viewport& viewport) {
    const Stage stage(viewport, {.height = 520, .may_crop = true});
    const std::size_t stock = set_.puzzles_for(filter_).size();
    Node count = value_list<std::size_t>(
        "count", {1, 2, 3, 4, 5, 6, 8, 10, 12, 15, 18, 20, 24, 30, 36, 48, 60}, count_,
        [](std::size_t number) { return std::to_string(number); }, viewport.row_height());
    Node body = ui::column(6, puzzle_filter_form(filter_, tr("Any difficulty"), viewport.row_height()),
                           captioned(tr("How many"), std::move(count)));
    const auto draw = [this] {
        draw_(filter_, count_);
        pop();
    };
    const Command add{"draw", tr_n("Add {count} puzzle", "Add {count} puzzles", std::min(count_, stock)),
                      ui::only_if(stock > 0, draw), Icon::Plus, Emphasis::Primary};
    return stage.assemble(BoardView::still(context(), picture_of(context(), set_)),
                          stage.form(going_back(), tr("Puzzles"), ui::scrolling("form", std::move(body)),
                                     ui::column(4, puzzle_stock(stock), ui::button(add))));
}

}  // namespace gomoku::gui
