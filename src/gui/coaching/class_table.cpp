#include "gomoku/gui/coaching/class_table.hpp"

#include <algorithm>

#include "gomoku/gui/coaching/set_parts.hpp"

namespace gomoku::gui {

using coach::Grading;

namespace {

constexpr double kCellWidth = 28;
constexpr double kLeastName = 100;
constexpr double kRowPadding = 6;
constexpr ui::TextStyle kFigure{13, Tone::Muted, true, Align::Centre};

Node table_cell(Node content) {
    return ui::column(0, std::move(content))
        .aligned(Align::Centre)
        .at_least(kCellWidth, 0)
        .at_most(kCellWidth);
}

/// The problems from `first` up to `end`.
struct Columns {
    std::size_t first;
    std::size_t end;
};

Node table_row(Node name, Node total, Columns columns, const std::function<Node(std::size_t)>& cell) {
    Node line = ui::row(0, ui::column(0, std::move(name).elided()).grown(), table_cell(std::move(total)));
    for (std::size_t problem = columns.first; problem < columns.end; ++problem)
        line.add(table_cell(cell(problem)));
    line.radius = 4;
    return std::move(line).padded(kRowPadding, 0).at_least(0, 26);
}

Node heading_row(Columns columns) {
    return table_row(ui::text(tr("Pupil"), kFigure.aligned(Align::Start)), grading_icon(Grading::Solved),
                     columns,
                     [](std::size_t problem) { return ui::text(std::to_string(problem + 1), kFigure); });
}

Node pupil_row(const coach::HandIn& work, Columns columns) {
    Node line = table_row(ui::text(work.pupil, {14}),
                          ui::text(std::to_string(work.count(Grading::Solved)), kFigure.in(Tone::Text)),
                          columns, [&](std::size_t problem) { return grading_icon(work.gradings[problem]); });
    line.fill = Tone::Well;
    return line;
}

Node solvers_row(const coach::ClassResults& results, Columns columns) {
    return table_row(
        ui::text(label_of(Grading::Solved), kFigure.aligned(Align::Start)), {}, columns,
        [&](std::size_t problem) { return ui::text(std::to_string(results.solvers_of(problem)), kFigure); });
}

}  // namespace

void add_class_table(SectionList& list, const coach::ClassResults& results, double width) {
    const double room = width - 2 * kRowPadding - kLeastName - kCellWidth;
    const auto fitting = static_cast<std::size_t>(std::max(room / kCellWidth, 1.0));
    const std::size_t blocks = (results.problems() + fitting - 1) / fitting;
    const std::size_t each = (results.problems() + blocks - 1) / blocks;
    for (std::size_t first = 0; first < results.problems(); first += each) {
        const Columns columns{first, std::min(first + each, results.problems())};
        list.add([columns] { return heading_row(columns); });
        list.add({}, results.pupils.size(), [&results, columns](std::size_t pupil) {
            return pupil_row(results.pupils[pupil], columns);
        });
        list.add([&results, columns] { return solvers_row(results, columns); });
    }
}

Node grading_legend() {
    Node legend = ui::group(ui::Flow::Wrap, 6);
    for (const Grading grading : {Grading::Solved, Grading::Helped, Grading::Unsolved, Grading::Untried})
        legend.add(ui::row(4, grading_icon(grading), ui::text(label_of(grading), ui::kSmall)).padded(3, 0));
    return legend;
}

}  // namespace gomoku::gui
