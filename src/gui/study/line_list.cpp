#include "gomoku/gui/study/line_list.hpp"

#include <algorithm>

#include "gomoku/gui/move_controls.hpp"
#include "gomoku/gui/scoresheet.hpp"

namespace gomoku::gui {

Node line_list(StudyView& view, double width, double row_height) {
    constexpr double kLeastCell = 70;
    records::TreeCursor& cursor = view.study->cursor();
    std::vector<TreeNode> moves = cursor.line();
    std::erase_if(moves, [&](TreeNode node) { return !cursor.tree().has_move(node); });
    const double room = width - 2 * ui::kGap;
    // An even number, so that each colour keeps to its columns.
    const auto columns = 2 * std::max(static_cast<std::size_t>(room / kLeastCell / 2), std::size_t{1});
    const double cell = room / static_cast<double>(columns);
    const auto current = static_cast<std::size_t>(std::ranges::find(moves, cursor.node()) - moves.begin());
    ui::Rows rows{.count = static_cast<int>((moves.size() + columns - 1) / columns),
                  .reveal = current < moves.size() ? static_cast<int>(current / columns) : 0,
                  .reveal_stamp = cursor.node()};
    rows.make = [=, &cursor, namer = view.namer()](int index) {
        Node row = ui::row(0).aligned({});
        const std::size_t first = static_cast<std::size_t>(index) * columns;
        for (std::size_t place = first; place < std::min(first + columns, moves.size()); ++place) {
            const TreeNode node = moves[place];
            const std::string number = std::to_string(place + 1);
            const bool is_current = place == current;
            Node name = ui::text(namer.label(cursor.tree().move(node)),
                                 {14, is_current ? Tone::Accent : Tone::Text, is_current});
            row.add(move_cell("move." + number, number, {}, std::move(name), is_current, [&cursor, node] {
                        cursor.look_at(node);
                    }).at_least(cell, 0));
        }
        return row;
    };
    return scoresheet(std::move(rows), row_height);
}

}  // namespace gomoku::gui
